"""Fits the game into a Pico's heap. No other module measures it, gives code back or tries again.

Loaded code is most of the heap. What is first imported within `with Borrowing():` goes back as
soon as nothing of it is in use, unless there is room for it to stay. What thinks is a cache, which
`Memory` drops when room is short. A desktop keeps it all.
"""

import gc
import sys

from picomind import _HEAP_BYTES, _ON_PICO
from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol, TypeVar

    _T = TypeVar("_T")

    class Cache(Protocol):
        def in_use(self) -> bool: ...

        def missing(self) -> bool: ...

        def drop(self, for_good: bool) -> None: ...

        def shrink(self) -> None: ...

        def build(self) -> None: ...


ON_PICO = _ON_PICO
_GAME_BYTES = const(166 * 1024)  # about what a large game takes
_TIGHT_BYTES = const(186 * 1024)  # free at power-on; a Pico W has less on 1.29, and more on 1.28
_ROOMY_BYTES = const(210 * 1024)
_PLENTY_BYTES = const(56 * 1024)
_SPARE_BYTES = const(4 * 1024)  # for narration and saving
_LOW_BYTES = const(6 * 1024)
_GARBAGE_BYTES = const(24 * 1024)
_LOOSE_BYTES = max(4096, (_HEAP_BYTES - _GAME_BYTES) // 3)  # of garbage, while code is loaded
_TRIES = const(4)  # the second may fail too, if it builds a new game's cache
_LARGEST_MODULE = "picomind.core.kernels.constraints"  # once given back, it may find no gap
_NAME_TABLE_BYTES = const(7712 + 160)  # and the block for the name's letters
_NAMES_TO_GO = const(256)  # at most, from power-on until that table is made
_gap_for_names = [bytearray(_NAME_TABLE_BYTES)] if _HEAP_BYTES > _TIGHT_BYTES else []
_started = [False]  # until then, free heap is no sign of room
_pretending = [False]


def pretend_small(pretending: bool) -> None:
    """For a simulator: act as on a board whose game leaves no room to spare."""
    _pretending[0] = pretending


def is_small() -> bool:
    return ON_PICO or _pretending[0]


def heap_is_tight() -> bool:
    """Whether it is so small that nothing may be set aside for later."""
    return 0 < _HEAP_BYTES < _TIGHT_BYTES or _pretending[0]


def load(unit: str) -> "Any":
    """A screen, a strategy or a driver, by its name within the package: `breakers.knuth`."""
    name = "picomind." + unit
    __import__(name)
    return sys.modules[name]


def load_class(package: str, name: str, ending: str = "") -> "Any":
    """The class that is named after its file: `high_scores.py` holds `HighScores`."""
    words = [word[0].upper() + word[1:] for word in name.split("_")]
    return getattr(load(package + name), "".join(words) + ending)


def _loaded() -> "list[str]":
    return list(sys.modules) if is_small() else []


def _tidy() -> None:
    """So that what is loaded next lies close together."""
    if ON_PICO:
        gc.collect()


def _plainly_has_room(size: int) -> bool:
    """Garbage and all, as to collect it takes 30 ms."""
    return gc.mem_free() >= size if ON_PICO else not _pretending[0]


def _has_room(size: int) -> bool:
    if not _plainly_has_room(size):
        _tidy()
    return _plainly_has_room(size)


def _make_name_table() -> None:
    """MicroPython adds a large table for its 1261st name, and without a gap it could load no more.

    So a gap is kept from power-on. When room is first short, names are made up until it is used.
    """
    for number in range(_NAMES_TO_GO if _gap_for_names else 0):
        name = "%x" % number
        try:
            hasattr(gc, name)
        except MemoryError:
            _gap_for_names.clear()
            _tidy()
            hasattr(gc, name)
            return
    _gap_for_names.clear()


def finish_power_on() -> None:
    """Lift the limit on garbage. Calls count towards it, so it would pause even an idle game."""
    if _HEAP_BYTES:
        _started[0] = True
        gc.threshold(-1)


class ImportScope:
    """The modules that are first imported in its `with` blocks. It ends at once if one fails."""

    def __init__(self, tidily: bool = _HEAP_BYTES < _ROOMY_BYTES) -> None:
        """Garbage scatters what is loaded, and its names stay for good. To collect is slower."""
        self._tidily = tidily
        self._threshold = 0
        self._modules: list[str] = []
        self._before: list[str] = []

    def __enter__(self) -> None:
        self._before = _loaded()
        if self._tidily and _started[0]:
            self._threshold = gc.threshold()
            gc.threshold(_LOOSE_BYTES)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if self._tidily and _started[0]:
            gc.threshold(self._threshold)
        if is_small() and len(sys.modules) != len(self._before):
            for name in sys.modules:  # in small pieces, as the heap may just have run out
                if name not in self._before:
                    self._modules.append(name)
        self._before = []
        if kind:
            self.end(but_for=_LARGEST_MODULE)

    def end(self, but_for: str = "") -> None:
        """Objects that are still in use keep working, and keep their code."""
        spared = but_for in self._modules
        while self._modules:
            name = self._modules.pop()
            if (
                name != but_for
                and name.startswith("picomind.")
                and not hasattr(sys.modules[name], "__path__")
            ):
                package, attribute = name.rsplit(".", 1)
                del sys.modules[name]
                delattr(sys.modules[package], attribute)
            elif name == "rp2":  # only its assembler is Python
                del sys.modules[name]
        if spared:
            self._modules.append(but_for)


class Borrowing(ImportScope):
    """An import scope that ends with its block; or never, if there is plenty of room."""

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        super().__exit__(kind, error, traceback)
        if self._modules and not (_started[0] and _plainly_has_room(_PLENTY_BYTES)):
            self.end()


class Memory:
    """One game's share of the heap."""

    def __init__(self, cache: "Cache") -> None:
        self._cache = cache
        self._imports = ImportScope(tidily=True)
        self._restart: Callable[[Any], None] | None = None
        self._grown = False
        self._garbage_bytes = 0
        if ON_PICO and heap_is_tight() and not _started[0]:
            gc.threshold(_LOOSE_BYTES)  # the rest of power-on must leave gaps for what thinks

    def borrow_screen(self, name: str) -> "Any":
        """Its class, for as long as that is in use."""
        self._grown = True
        with Borrowing():
            return load_class("ui.screens.", name, "Screen")

    def exchange(
        self, check: "Callable[[], None]", build: "Callable[[], _T]", request: object
    ) -> "_T | None":
        """What `build` makes, in place of the cache; or None if that does not fit.

        `check` comes first, and raises if there is no point in giving the old one up. The heap is
        never compacted, so within `serve` it may restart the board, to come back to the `request`.
        """
        for _ in range(2):
            try:
                with Borrowing():
                    check()
                self._drop(True)
                with self._imports:
                    return self._with_room_to_spare(build())
            except MemoryError:
                pass  # what it made is garbage only once the error is gone
            self._drop(False)
            self._imports.end()
        if request:
            self._try_to_restart(request)
        if heap_is_tight() and not _started[0]:
            self._cache.shrink()  # the saved game, which comes next, fitted with a smaller buffer
            _tidy()
        return None

    def _try_to_restart(self, request: object) -> None:
        """Even to save the game takes a gap, which giving up the largest buffer is sure to make."""
        for _ in range(2):
            try:
                if self._restart:
                    self._restart(request)
                return
            except MemoryError:
                pass
            self._cache.shrink()
            _tidy()

    def _with_room_to_spare(self, new: "_T") -> "_T":
        if _started[0] and not _has_room(_SPARE_BYTES):
            raise MemoryError
        return new

    def finish(self, work: "Callable[[], None]") -> None:
        """For work that completes a change, which must not be left half made or made again."""
        for _ in range(2):
            try:
                work()
                return
            except MemoryError:
                pass
            self._drop(False)
        raise RuntimeError("too little memory to start the game")

    def _drop(self, for_good: bool) -> None:
        self._cache.drop(for_good)
        self._imports.end(but_for="" if for_good else _LARGEST_MODULE)
        if not for_good:
            _make_name_table()
        _tidy()

    def keep_old(self) -> None:
        """After an `exchange` that came to nothing. Within `serve`, the cache can wait."""
        if not self._restart:
            self._refill()

    def _refill(self) -> None:
        if self._cache.missing():
            with self._imports:
                self._cache.build()

    def serve(
        self,
        work: "Callable[[], None]",
        give_way: "Callable[[], None]",
        restart: "Callable[[Any], None]",
    ) -> None:
        """Do `work`, which may be cut short and begun again; and build the cache if it is needed.

        If even without the cache there is no room, the heap may be scattered, or full of names.
        `restart` must save the game, with any request, and restart the board. If it returns
        instead, `give_way` must ask for less.
        """
        for attempt in range(_TRIES):
            try:
                self._restart = restart
                if attempt:
                    self._drop(False)
                if attempt == 2:
                    self._imports.end()  # the largest module too
                if attempt == _TRIES - 1:
                    self._try_to_restart(None)
                    give_way()
                work()
                self._settle()
                return
            except MemoryError:
                if attempt == _TRIES - 1:
                    raise
            finally:
                self._restart = None

    def _settle(self) -> None:
        if self._cache.in_use():
            self._refill()
        elif self._grown and not _has_room(_LOW_BYTES):
            self._drop(False)
        self._grown = False

    def leave_garbage(self, size: int) -> None:
        self._garbage_bytes += size

    def pause(self) -> None:
        """Now would be a good time to collect, which takes as long as debouncing does."""
        if self._garbage_bytes >= _GARBAGE_BYTES:
            self._garbage_bytes = 0
            _tidy()
