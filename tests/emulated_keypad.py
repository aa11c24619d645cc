"""A player of an emulated keypad, who has only its keys and its lights."""

from picomind.board.wiring import button_names

_LESSON = ("green red red", "blue red", "yellow blue")  # peg 1 stays from the second guess on


class KeypadPlayer:
    def __init__(self, pico, wiring):
        self.pico = pico
        self._names = button_names(wiring)

    def press(self, names, pause_ms=200):
        for name in names.split():
            key = self.pico.parts.models.keypad.keys[self._names.index(name)]
            key.outside = 0
            self.pico.run_for(90)
            key.outside = None
            self.pico.run_for(900 if name == "ok" else pause_ms)

    def take_lesson(self):
        self.pico.run_for(500)
        for colours in _LESSON:
            self.press(colours + " ok ok")
        self.press("ok")

    def _is_white(self, place):
        light = self.pico.frames[-1].pixels()[4 + place]
        return min(light) == max(light) > 0

    def win_a_first_level(self):
        """Three pegs of three colours, with a light for each. Return what it prints at the end."""
        self.press("ok")
        self.pico.read()
        code = ["blue"] * 3
        for colour in ("red", "green"):
            self.press(f"{colour} {colour} {colour} ok")
            if "!" in (said := self.pico.read()):
                return said
            code = [colour if self._is_white(place) else each for place, each in enumerate(code)]
        self.press(" ".join(code) + " ok")
        return self.pico.read()
