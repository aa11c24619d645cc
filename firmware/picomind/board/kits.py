"""Ready-made boards, each as the settings that it stands for."""

_LEDS = (
    ("led_type", "ws2812"),
    ("select_pin", "none"),
    ("colour_order", "GRB"),
    ("first_led", "top-left"),
    ("direction", "rows"),
    ("serpentine", "no"),
)

KITS = {
    "rgb-keypad": _LEDS
    + (
        ("layout", "4x4"),
        ("led_type", "apa102"),
        ("led_pin", "19"),
        ("clock_pin", "18"),
        ("select_pin", "17"),
        ("colour_order", "BGR"),
        ("buttons", "keypad"),
        ("sda_pin", "4"),
        ("scl_pin", "5"),
    ),
    "pico-rgb-led": _LEDS + (("layout", "10x16"), ("led_pin", "6")),
    "rp2040-matrix": _LEDS + (("layout", "5x5"), ("led_pin", "16")),
    "none": _LEDS + (("layout", "stick"), ("led_pin", "16")),
}
