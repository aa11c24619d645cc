"""`framebuf` on CPython draws what MicroPython's own does."""

import json

from picomind_sim.pico.stand_ins import framebuf

DRAWING = """
from picomind.core.rng import Rng
pictures = []
for seed in range(140):
    rng = Rng(seed)
    def some(count):
        return [rng.below(24) - 5 for _ in range(count)]
    def canvas(width, height):
        data = bytearray(rng.below(256) for _ in range(700))
        return data, framebuf.FrameBuffer(data, width, height, seed % 7, width + rng.below(3))
    data, picture = canvas(9 + rng.below(8), 5 + rng.below(9))
    if seed % 5 == 0:
        picture.fill(rng.below(70000))
    for name, count in (("hline", 3), ("vline", 3), ("rect", 4), ("fill_rect", 4), ("pixel", 2)):
        getattr(picture, name)(*some(count), rng.below(2) * rng.below(70000))
    for colour in range(6):
        picture.line(*some(4), colour)
    picture.scroll(rng.below(7) - 3, rng.below(7) - 3)
    picture.blit(canvas(5, 4)[1], *some(2), rng.below(3) - 1)
    picture.blit((bytearray(b"\\x5a\\x3c"), 8, 2, 3), *some(2), -1, canvas(2, 1)[1])
    pictures.append([list(data), picture.pixel(*some(2))])
"""


def test_shapes_in_every_format(micropython):
    source = f"import framebuf, json\n{DRAWING}\nprint(json.dumps(pictures))"
    exec(DRAWING, names := {"framebuf": framebuf})
    assert names["pictures"] == json.loads(micropython(source, "-X", "heapsize=8m"))


def test_text_has_a_cell_of_eight_for_each_letter_and_a_driver_may_extend_it():
    class Display(framebuf.FrameBuffer):
        def __init__(self):
            self.width = "its own"
            self.buffer = bytearray(24)
            super().__init__(self.buffer, 24, 8, framebuf.MONO_VLSB)

    display = Display()
    display.text("! -", 0, 0)
    assert display.buffer.hex(" ", 8) == "0000005f00000000 0000000000000000 0000080808000000"
