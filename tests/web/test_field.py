"""The field: words, secrets and commands."""

import pytest

from handheld_page import GAME

pytestmark = pytest.mark.long


def send(handheld, text, pattern):
    handheld.field.fill(text)
    handheld.tap("Send")
    return handheld.until(pattern)


def test_ok_sends_what_the_field_shows_and_nothing_else(visit):
    handheld = visit(touch=True)
    handheld.choose("two players", "make a secret code")
    assert handheld.field.get_attribute("type") == "password"
    handheld.field.fill("4152")
    handheld.press("ok")
    handheld.until("The code is hidden")
    assert handheld.field.input_value() == "" and "4152" not in handheld.page.text_content("body")
    handheld.type("rows", ".")
    handheld.field.fill("4152")
    handheld.press("ok")
    handheld.until("You found it in 1 guess")
    handheld.field.fill("help")
    handheld.menu("Console")
    handheld.press("ok")
    assert handheld.until("Player 1, make a secret code")


def test_words_are_offered_and_explained_and_answers_are_shown(visit):
    handheld = visit(GAME, touch=True)
    handheld.guess("0011", "Guess 2")
    handheld.hold("back", "^Home")
    handheld.tap("Any 5 letters")
    assert "It counts as a loss" in handheld.text("#question")
    handheld.tap("Leave it")
    handheld.until("5 letters")
    assert "need not be a word" in handheld.text("#next")
    send(handheld, "qwxyz", "Guess 2")
    assert "".join(handheld.text("#rows .code").split()) == "QWXYZ"
    assert "in place" in handheld.text("#rows .clue") and not handheld.notice.inner_text()
    for command, answer in (("/record", "0 wins in 1 game"), ("/rows", "qwxyz")):
        send(handheld, command, ".")
        assert answer in handheld.text("#notice")
    handheld.tap(handheld.notice)
    assert handheld.notice.is_hidden()


def test_with_a_dictionary_secrets_and_guesses_are_words(visit, publish):
    words = ["tarot", "month", "zebra"]
    publish(*words)
    handheld = visit(touch=True)
    handheld.choose("Words of 5 letters", "3 words of 5 letters")
    assert "a real word" in handheld.text("#next")
    send(handheld, "qwxyz", "Guess 1")
    assert "not in the dictionary" in handheld.text("#status")
    handheld.reload("3 words of 5 letters")
    assert "words5" not in str(handheld.stored())
    assert any(send(handheld, word, "Guess|You found")[0] == "You found" for word in words)
    handheld.choose("Any 6 letters", "6 letters")
    assert "need not be a word" in handheld.text("#next")


def test_the_console_plays_words_hides_a_secret_and_outlives_quit(visit):
    handheld = visit()
    handheld.type("set game words-5", "5 letters")
    handheld.type("tarot", "tarot: .*Guess 2")
    assert handheld.labels().startswith("TAROT") and handheld.page.locator(".words").count()
    handheld.page.keyboard.type("month\n")
    handheld.until("month: .*Guess 3")
    handheld.type("quit", ".")
    handheld.type("set mode two-player", "Leave this game")
    handheld.type("ok", "make a secret")
    assert handheld.field.get_attribute("type") == "password"
    handheld.type("zebra", "The code is hidden")
    assert "zebra" not in "".join(handheld.page.text_content("body").lower().split())
