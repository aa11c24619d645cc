"""What is typed: words, secrets and commands."""

import pytest

from handheld_page import GAME

pytestmark = pytest.mark.long


def send(handheld, text, pattern):
    handheld.field.fill(text)
    handheld.play("ok")
    return handheld.until(pattern)


def test_a_word_that_is_refused_gets_a_message_and_the_field_stays(visit):
    handheld = visit(GAME, touch=True)
    handheld.guess("0011", "Guess 2")
    handheld.home()
    handheld.play("words5")
    assert "It counts as a loss" in handheld.text("#question")
    handheld.agree("5 letters")
    send(handheld, "qwxyz", "Guess 2")
    assert "".join(handheld.text(".played").split()) == "1QWXYZ"
    assert "random letters, and not a word" in handheld.advice
    send(handheld, "", ".")
    assert "every hole" in handheld.text("#notice")
    for text, said in (("QWXYZ", "already in row 1"), ("help", "has 4 letters")):
        send(handheld, text, said)
        assert said in handheld.advice and handheld.field.input_value() == text
    assert handheld.field.is_visible() and len(handheld.spoken_rows()) == 1


def test_with_a_dictionary_secrets_and_guesses_are_words(visit, publish):
    words = ["tarot", "month", "zebra"]
    publish(*words)
    handheld = visit(touch=True)
    handheld.choose("Words of 5 letters", "3 words of 5 letters")
    send(handheld, "qwxyz", "not in the dictionary")
    handheld.reload("3 words of 5 letters")
    assert "words5" not in str(handheld.stored())
    assert any(send(handheld, word, "Guess|You found")[0] == "You found" for word in words)
    assert handheld.choose("Any 6 letters", "6 letters")


def test_a_secret_word_is_never_shown_and_the_console_outlives_quit(visit):
    handheld = visit()
    handheld.type("set game words-5", "5 letters")
    handheld.page.keyboard.type("month\n")
    handheld.until("month: .*Guess 2")
    handheld.menu("Console")
    for line, pattern in (
        ("quit", "."),
        ("/rows", "."),
        ("set mode two-player", "Leave this game"),
        ("ok", "make a secret"),
        ("zebra", "The code is hidden"),
    ):
        handheld.page.fill("#line", line)
        handheld.tap("Send")
        handheld.until(pattern)
    assert " 1  month" in handheld.text("#log")
    send(handheld, "zebra", "You found")
    handheld.play("ok")
    handheld.until("^hide")
    handheld.field.fill("tarot")
    assert handheld.field.get_attribute("type") == "password" and handheld.draft() == "....."
    send(handheld, "tarot", "The code is hidden")
    assert "tarot" not in handheld.page.text_content("body").lower()
    assert handheld.field.input_value() == ""
