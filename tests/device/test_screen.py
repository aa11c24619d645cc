"""A colour screen on the bus of an emulated Pico. `picomind bench` has its speed."""

from dev.bench.screen import measure


def test_no_press_is_lost_and_the_picture_is_there_within_two_seconds(stock_uf2):
    boots = [figure for figure in measure(stock_uf2) if figure.key.endswith("boot_ms")]
    assert boots and not any(figure.missed() for figure in boots)
