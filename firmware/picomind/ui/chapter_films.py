"""The message and the film of each chapter of levels. Its screen keeps only the one it shows.

A film's three lines are a secret, a guess and the clue. Commas part the frames, and spaces their
lines. `signs.film` has the symbols.
"""

_PUZZLE = "gbgb W--- ....,bbyy WA-- ....,ybrb AA-- ....,:::: .... ....,gyyr .... ....,"
_DUEL = "g... .... ....,gg.. .... ....,gg.. m... ....,gg.. mm.. ....,gg.. mmm. ....,++.. mmm. ....,"
CHAPTERS = (
    ("chapter.marks", "gyb ryg ...,gyb ryg -..,gyb ryg -W.,gyb ryg -WA,gyb ryg -WA,gyb ryg -WA"),
    ("chapter.four", "gyb. .... ....,gybr .... ....,gybr yybb ....,gybr yybb -WW-,gybr yybb -WW-"),
    ("chapter.counts", "gyb ryg ...,gyb ryg -WA,gyb ryg W-A,gyb ryg WA-,gyb ryg WA-,gyb ryg WA-"),
    (
        "chapter.classic",
        "gybr bbbg ....,gybr bbbg --WA,gybr bbbg -WA-,gybr bbbg WA--,gybr bbbg WA--",
    ),
    ("chapter.limit", "gggg gg.. ....,gggg .... ....,gg.. .... ....,g... .... ....,!!!! .... ...."),
    ("chapter.puzzle", _PUZZLE + "++++ .... ...."),
    ("chapter.duel", _DUEL + "++.. .... ...."),
    ("chapter.puzzle-2", _PUZZLE + "++++ yy.. ...."),
    ("chapter.duel-2", _DUEL + "++.. yy.. ...."),
    ("chapter.colours", "rgby mc.. ....,rgby mcw. ....,rgby mcwo ....,rgby mcwo ...."),
    ("chapter.puzzle-3", _PUZZLE + "++++ !!!. ...."),
    ("chapter.duel-3", _DUEL + "++.. !!!. ...."),
    ("chapter.five", "gybr. ..... .....,gybrm ..... .....,gybrm yybbc .....,gybrm yybbc WW---"),
    ("chapter.cheat", "rbby rrgg ....,rbby rrgg W---,yrbb rrgg W---,yrbb rrgg ....,bbgy rrgg W---"),
)
