"""The whole device: stock MicroPython on an emulated RP2040. Set PICOMIND_UF2 to run these.

Each test takes minutes, so each tells a whole story.
"""

import re
import subprocess
import sys

import pytest

import picomind
from dev import emulator
from picomind.board.setting_keys import BUTTONS
from picomind.board.settings import Settings
from picomind_tools.install.payload import firmware_files
from reference import COLOUR_NAMES, all_codes, fitting, score

PINS = dict(zip(BUTTONS, Settings().button_pins, strict=True))
COLOURS = [(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 0), (1, 0, 1), (0, 1, 1)]
EXACT, MISPLACED = (1, 1, 1), (1, 1, 0)
STALL = b"""
import machine, time
files = device._hardware.files
def write(name, data, write=files.write):
    write(name, data)
    if device.app and device.app.session.game.history.turns:
        print("erasing")
        state = machine.disable_irq()
        start = time.ticks_ms()
        while time.ticks_diff(time.ticks_ms(), start) < %d:
            pass
        machine.enable_irq(state)
files.write = write
device.run()
"""


def lit(pico):
    """Which channels of each LED are on, once the frame for the last line has gone out."""
    pico.run_for(10)
    return [tuple(int(level > 0) for level in led) for led in pico.frames[-1].pixels()]


def shown_code(pico):
    return tuple(COLOURS.index(led) for led in lit(pico)[:4])


def tap(pico, button, times=1):
    for _ in range(times):
        pico.tap(PINS[button], 80, 70)


def next_line(pico, pattern):
    """Run until a whole line matches."""
    while True:
        line = pico.wait_for("\n", 30_000)
        assert "Crash" not in line and "Error" not in line and "Sorry" not in line, line
        if found := re.search(pattern, line):
            return found


def command(pico, line, reply):
    pico.command(line)
    return next_line(pico, reply)


def mpremote(pico, *arguments):
    with pico.serial_port() as port:
        program = [sys.executable, "-m", "mpremote", "connect", port, *map(str, arguments)]
        done = subprocess.run(program, capture_output=True, encoding="utf-8", timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pause(pico):
    """Any sooner, `ok` would be a second tap."""
    pico.run_for(750)


def guess_with_buttons(pico):
    """Win a game, knowing only what the LEDs show."""
    candidates = all_codes(4, 6)
    while True:
        pause(pico)
        guess = candidates[len(candidates) // 27]
        for shown, wanted in zip(shown_code(pico), guess, strict=True):
            tap(pico, "up" if wanted > shown else "down", abs(wanted - shown))
            tap(pico, "right")
        assert shown_code(pico) == guess
        tap(pico, "ok")
        if next_line(pico, r"You found it|Guess \d+ of 10\?")[0] == "You found it":
            return guess
        clue = lit(pico)[4:]
        candidates = fitting(candidates, [(guess, (clue.count(EXACT), clue.count(MISPLACED)))])


def give_clues_with_buttons(pico, secret):
    """Return how many guesses the LEDs showed before the secret was found."""
    turns = 0
    while next_line(pico, r"I found|My guess .*(Then press ok|its clue)")[0] != "I found":
        pause(pico)
        exact, misplaced = score(shown_code(pico), secret)
        tap(pico, "up", exact)
        tap(pico, "right", misplaced)
        assert lit(pico)[4:][: exact + misplaced] == [EXACT] * exact + [MISPLACED] * misplaced
        tap(pico, "ok")
        turns += 1
    assert exact == 4
    return turns


def give_typed_clues(pico, secret):
    guesses = []
    while guess := next_line(pico, r"I found|My guess .*? is ([\w ]+)")[1]:
        if " " in guess:
            guess = "".join(str(COLOUR_NAMES.index(name)) for name in guess.split())
        guesses.append(guess)
        assert len(guesses) < 30
        pico.type("{} {}\r".format(*score(guess, secret)))
    assert guesses[-1] == secret
    return guesses


def test_flash_then_both_roles_with_buttons_and_leds(stock_uf2, cli):
    # Sending the books would only add minutes.
    books = {name: data for name, data in firmware_files().items() if name.endswith(".book")}
    pico = emulator.EmulatedPico(stock_uf2, books | {"main.py": b"print('an older project')"})
    with pico.serial_port() as port:
        result = cli("flash", "--port", port)
    assert result.status == 0, result.err
    assert "Raspberry Pi Pico with RP2040" in result.out
    assert (firmware_files() | {"main.py.bak": b"print('an older project')"}).items() <= (
        pico.files().items()
    )

    pico.skip_lesson()
    secret = guess_with_buttons(pico)
    assert f"guesses: {' '.join(COLOUR_NAMES[peg] for peg in secret)}!".encode() in pico.output

    pause(pico)
    pico.tap(PINS["back"], 700)
    next_line(pico, "Home: classic")
    tap(pico, "right")
    tap(pico, "ok")
    for explanation in ("Think of a secret code", "You give the clues"):
        next_line(pico, explanation)
        pause(pico)
        tap(pico, "ok")
    assert give_clues_with_buttons(pico, (2, 0, 3, 5)) <= 5


def test_a_word_game_in_each_role_over_the_serial_port(stock_uf2, tmp_path):
    from picomind_tools.io.word_file import pack_word_list

    words = ["tarot", "toast", "roast", "otter", "start", "treat", "motor", "zebra"]
    (tmp_path / "words").write_text("\n".join(words), "utf-8")
    files = emulator.game_files() | {"words5.bin": pack_word_list(tmp_path / "words", 5)}
    pico = emulator.EmulatedPico(stock_uf2, files)
    pico.skip_lesson()
    command(pico, "set letters 5", "Find my secret code")
    command(pico, "set dictionary on", "Find my secret code")
    while (reply := command(pico, words[0], r"found it|(\d) in place, (\d) mis"))[0] != "found it":
        words = fitting(words, [(words[0], (int(reply[1]), int(reply[2])))])

    command(pico, "set dictionary off", "Find my secret code")
    command(pico, "set guesses 0", "Find my secret code")
    pico.type("set mode pico-guesses\r")
    give_typed_clues(pico, "tarot")


def test_ctrl_c_mpremote_and_doctor_get_in_and_the_game_survives(stock_uf2, cli):
    pico = emulator.EmulatedPico(stock_uf2)
    pico.skip_lesson()
    row = command(pico, "0011", r"red red green green: .* Guess 2 of 10")[0]
    pause(pico)
    pico.type("\x03")
    assert "KeyboardInterrupt" in pico.wait_for(">>> ", 200)
    assert not any(map(any, lit(pico)))

    pico.power_cycle()
    next_line(pico, row)
    assert "main.py" in mpremote(pico, "ls")

    pico.soft_reset()
    next_line(pico, row)
    with pico.serial_port() as port:
        report = cli("doctor", "--json", "--port", port).json()
    assert (report["installed"], report["up_to_date"]) == (picomind.__version__, True)
    assert (report["problems"], report["last_crash"]) == ([], None)
    next_line(pico, row)


def test_holding_back_skips_the_game(stock_uf2):
    pico = emulator.EmulatedPico(stock_uf2)
    pico.press(PINS["back"])
    pico.run_until(lambda: pico.frames[1:])
    pico.release(PINS["back"])
    assert "skipped" in pico.wait_for(">>> ")


@pytest.mark.parametrize("erase_ms", [45, 400])
def test_taps_outlast_an_erase_with_interrupts_off(stock_uf2, erase_ms):
    main = firmware_files()["main.py"].replace(b"device.run()", STALL % erase_ms)
    pico = emulator.EmulatedPico(stock_uf2, emulator.game_files(main.decode()) | {"main.py": main})
    pico.skip_lesson()
    pico.run_for(600)
    pico.tap(PINS["ok"], 80, 0)
    pico.wait_for("erasing")
    for button in ("up", "up", "right", "down", "right", "up"):
        pico.tap(PINS[button], 30, 32)
    pico.run_for(1200)
    assert re.findall("Guess.*?\r", pico.read())[-1] == "Guess 2 of 10: blue cyan [green] red\r"


def test_flash_updates_a_pico_w_and_keeps_its_save(pico_w_uf2, cli):
    files = emulator.game_files()
    files["lib/picomind/modules.bin"] += b"an older one"
    pico = emulator.EmulatedPico(pico_w_uf2, files)
    pico.skip_lesson()
    row = command(pico, "0011", r"red red green green: .* Guess 2 of 10")[0]
    pause(pico)
    with pico.serial_port() as port:
        result = cli("flash", "--port", port)
    assert result.status == 0, result.err
    assert firmware_files().items() <= pico.files().items()
    next_line(pico, row)


def test_ctrl_c_gives_the_prompt_at_any_moment_of_loading(stock_uf2):
    pico = emulator.EmulatedPico(stock_uf2)
    for moment in range(150, 900, 17):
        pico.power_cycle()
        pico.run_for(moment)
        pico.read()
        pico.type("\x03")
        assert "KeyboardInterrupt" in pico.wait_for(">>> ", 200)


def test_the_library_works_at_the_repl(stock_uf2):
    pico = emulator.EmulatedPico(stock_uf2, emulator.game_files(main=False))
    source = """from picomind.api import *
print(score("0012", "2000"), len(candidates([("0011", "BW")])))
print(best_guess([("1122", (0, 3))], "knuth", symbols="123456"))
print(len(play("2035", lambda history, left: left[0])), len(play("1351", opening="1122")) < 6)"""
    assert pico.exec(source) == "(1, 2) 208\n1213\n6 True\n"
