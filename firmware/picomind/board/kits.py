"""Ready-made boards, each as the settings that it stands for."""

_LEDS = (
    ("led_type", "ws2812"),
    ("select_pin", "none"),
    ("colour_order", "GRB"),
    ("first_led", "top-left"),
    ("direction", "rows"),
    ("serpentine", "no"),
)

_SCREEN = _LEDS + (("layout", "none"), ("led_pin", "0"), ("display", "st7789"))
_WAVESHARE = _SCREEN + (
    ("left_pin", "16"),
    ("right_pin", "20"),
    ("up_pin", "2"),
    ("down_pin", "18"),
    ("press_pin", "3"),
    ("ok_pin", "15"),
    ("back_pin", "17"),
    ("display_clock_pin", "10"),
    ("display_data_pin", "11"),
    ("display_select_pin", "9"),
    ("display_dc_pin", "8"),
    ("display_reset_pin", "12"),
    ("display_light_pin", "13"),
)
_PIMORONI = _SCREEN + (
    ("buttons", "four"),
    ("up_pin", "12"),
    ("right_pin", "13"),
    ("ok_pin", "14"),
    ("back_pin", "15"),
    ("display_dc_pin", "16"),
    ("display_reset_pin", "none"),
    ("display_light_pin", "20"),
)

KITS = {
    "pico-lcd-1.3": _WAVESHARE + (("hint_pin", "19"), ("home_pin", "21")),
    "pico-lcd-1.14": _WAVESHARE + (("display_size", "240x135"),),
    "pico-display": _PIMORONI + (("display_size", "240x135"),),
    "pico-display-2": _PIMORONI + (("display_size", "320x240"),),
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
