"""The words in which people write a clue's counts. A new notation is a new line.

A line is `name | exact | misplaced | neither`. Its words are lower case, singular and unaccented,
with `_` for a space. A word's usual meaning is that of the first line that has it unmarked.

    ?word   means that only in a game where another word shows this notation
    !word   likewise, but it is a rival meaning where the device asks for white and amber lights
    #word   has that meaning only beside a number
"""

NOTATIONS = """\
plain | exact in_place well_placed correctly_placed right_place \
| misplaced wrongly_placed wrong_placed wrong_place | none nothing wrong
right-wrong | | #wrong |
black-white | black b \u26ab \u25cf \u2b1b | white w \u26aa \u25cb \u2b1c |
red-white | #red r \U0001f534 | white w \u26aa |
white-amber | !white !w | amber ?a |
bulls-cows | bull b | cow c |
a-b | #a | #b |
x-o | x | o |
plus-minus | + | - |
strikes-balls | strike s | ball ?b | out ?o
fermi-pico | fermi f | pico p | bagel ?b
eat-bite | eat e | bite ?b |
hit-blow | hit h | blow ?b |
fama-pica | fama fija f | pica p |
noir-blanc | noir noire n #rouge | blanc blanche ?b | rien
bien-mal | bien_place bien_placee bp taureau | mal_place mal_placee mp vache | rien
hitam-putih | hitam h #merah tepat | putih p salah_tempat salah_posisi | tidak_ada
schwarz-weiss | schwarz schwarze schwarzer #rot #rote richtig_platziert \
| weiss weisse weisser w falsch_platziert | nichts
white-black | ?white ?w ?blanc ?blanche ?putih ?p ?weiss ?weisse ?weisser ?\u26aa ?\u25cb ?\u2b1c \
| ?black ?b ?noir ?noire ?n ?hitam ?h ?schwarz ?schwarze ?schwarzer ?\u26ab ?\u25cf ?\u2b1b |"""

STYLES = (
    "black-white",
    "white-black",
    "white-amber",
    "bulls-cows",
    "a-b",
    "strikes-balls",
    "noir-blanc",
    "fermi-pico",
)
"""The notations that a person may name, as they settle a doubtful word."""

NUMBERS = """\
no zero aucun aucune kosong nihil nol kein keine
one un une satu ein eins eine einer
two deux dua zwei
three trois tiga drei
four quatre empat vier
five cinq lima funf
six enam sechs"""

JOINING = "and et dan und & . _ ! = \ufe0f"
FILLERS = "peg pion stift stifte all number digit is are but in the correct right"
