"""`machine.Timer`, `WDT` and `RTC`."""

from picomind_sim.pico.chip import Chip
from picomind_sim.pico.stand_ins import Modelled, time
from picomind_sim.pico.stand_ins.interrupts import interrupt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_LONGEST_WATCH_MS = 8388


class _Alarm:
    def __init__(self, period_ms: int, repeats: bool, ring: "Callable[[], object]") -> None:
        self.left_ms = self._period_ms = max(1, period_ms)
        self._repeats = repeats
        self._ring = ring
        self._chip = Chip.current

    def lively(self) -> bool:
        return self.left_ms > 0

    def pass_time(self, elapsed_ms: int) -> None:
        """It rings late if interrupts are off."""
        if self.left_ms > 1:
            self.left_ms -= 1
        elif self.left_ms and self._chip.interrupts:
            self.left_ms = self._period_ms if self._repeats else 0
            self._ring()


class Timer(Modelled):
    """To the millisecond."""

    ONE_SHOT = 0
    PERIODIC = 1

    def __init__(self, id: int = -1, **options: object) -> None:
        if id != -1:
            raise ValueError("Timer doesn't exist")
        self._alarm: _Alarm | None = None
        if options:
            self.init(**options)  # type: ignore[arg-type]

    def init(
        self,
        *,
        mode: int = PERIODIC,
        freq: float = 0,
        period: int = 1000,
        callback: "Callable[[Timer], object] | None" = None,
        hard: bool = False,
    ) -> None:
        self.deinit()
        period_ms = round(1000 / freq) if freq else period
        self._alarm = _Alarm(
            period_ms, mode == Timer.PERIODIC, lambda: callback and interrupt(callback, self, hard)
        )
        chip = Chip.current
        chip.claims += 1
        chip.workers = [each for each in chip.workers if getattr(each, "left_ms", 1)]
        chip.workers.append(self._alarm)

    def deinit(self) -> None:
        if self._alarm:
            self._alarm.left_ms = 0


class _Watchdog:
    def __init__(self, chip: Chip) -> None:
        self.timeout_ms = self.unfed_ms = 0
        self._chip = chip
        chip.workers.append(self)

    def lively(self) -> bool:
        return True

    def pass_time(self, elapsed_ms: int) -> None:
        self.unfed_ms += elapsed_ms
        if self.unfed_ms > self.timeout_ms and not self._chip.resetting:
            raise self._chip.cut_off(
                "the firmware starved its watchdog, which reset the board; "
                "call feed() at least every %d ms" % self.timeout_ms
            )


class WDT(Modelled):
    """Once started, only a reset stops it."""

    def __init__(self, id: int = 0, timeout: int = 5000) -> None:
        if id != 0:
            raise ValueError("WDT(%d) doesn't exist" % id)
        if not 0 <= timeout <= _LONGEST_WATCH_MS:
            raise ValueError("timeout exceeds %d" % _LONGEST_WATCH_MS)
        chip = Chip.current
        chip.claims += 1
        chip.watchdog = self._watchdog = chip.watchdog or _Watchdog(chip)
        self._watchdog.timeout_ms = timeout
        self.feed()

    def feed(self) -> None:
        self._watchdog.unfed_ms = 0


class RTC(Modelled):
    def datetime(self, datetimetuple: "tuple[int, ...] | None" = None) -> "tuple[int, ...] | None":
        """Year, month, day, weekday, hour, minute, second and 0."""
        chip = Chip.current
        if datetimetuple is None:
            year, month, day, hour, minute, second, weekday, _ = time.localtime()
            return (year, month, day, weekday, hour, minute, second, 0)
        year, month, day, _, hour, minute, second, _ = datetimetuple
        chip.claims += 1
        chip.set_clock(time.mktime((year, month, day, hour, minute, second, 0, 0)))
        return None
