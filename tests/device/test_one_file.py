"""One UF2 file on both chips, and the progress that outlasts the next."""

import pytest

from dev.emulator import EmulatedPico
from emulated_keypad import KeypadPlayer
from picomind.board.settings import parse_settings

WIRING = parse_settings(b"kit = rgb-keypad")


@pytest.fixture
def joined(cli, stock_uf2, pico_2_uf2, tmp_path):
    def join(language):
        path = tmp_path / f"{language}.uf2"
        options = ("--kit", "rgb-keypad", "--language", language, "--out", path)
        assert "Pico W, Pico 2," in cli("uf2", stock_uf2, pico_2_uf2, *options).out
        return path

    return join


def reply(pico, line, last_words):
    pico.read()
    pico.type(line + "\r")
    return pico.wait_for(last_words) + pico.wait_for("\n")


@pytest.mark.parametrize("chip", ["rp2040", "rp2350"])
def test_stars_outlast_a_power_cut_and_a_second_file_until_they_are_erased(joined, chip):
    pico = EmulatedPico(joined("en"), {}, wiring=WIRING, chip=chip)
    player = KeypadPlayer(pico, WIRING)
    pico.wait_for("Lesson")
    player.take_lesson()
    assert "Level 1" in player.win_a_first_level()
    reply(pico, "set brightness 1", "Level 1")
    pico.run_for(300)

    pico.power_cycle()
    pico.wait_for("Level 1")
    assert "3 stars" in reply(pico, "record", "star")

    second = joined("fr").read_bytes()
    for copied in (len(second) // 4, len(second) * 2 // 5, len(second) * 9 // 10, len(second)):
        pico.drag(second[:copied])
    pico.read()
    pico.wait_for("Accueil")
    assert "3 étoiles" in reply(pico, "record", "étoile")
    assert reply(pico, "settings", "luminosité").endswith(" 1\r\n")

    reply(pico, "effacer", "Effacer")
    reply(pico, "effacer", "Essaie vert")
    pico.run_for(300)
    pico.drag(second)
    pico.read()
    pico.wait_for("Essaie vert")
    assert b"Crash" not in pico.output
