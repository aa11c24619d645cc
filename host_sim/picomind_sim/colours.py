"""Names for what an LED shows."""

MARKS = ("off", "exact", "misplaced", "waiting", "good", "bad")
EFFECTS = ("steady", "dim", "faint", "cursor", "blink", "pulse", "wave")
MARK_COLOURS = {
    "exact": "white",
    "misplaced": "amber",
    "waiting": "blue",
    "good": "green",
    "bad": "red",
}
_LABELS = {"exact": "✓", "misplaced": "↔", "waiting": "_", "good": "+", "bad": "!", "off": " "}
_CHANNEL_PAIRS = ((0, 1), (1, 0), (0, 2), (2, 0), (1, 2), (2, 1))


def colour_name(ink: str, effect: str, meant: bytearray, sent: "list[int]") -> str:
    """`meant` is the colour before dimming, and `sent` what reached the LED."""
    if not any(sent):
        between_blinks = effect in ("blink", "cursor") and not any(meant)
        if not between_blinks:
            return "off"
    elif [byte > 0 for byte in sent] != [byte > 0 for byte in meant] or any(
        meant[a] > meant[b] and sent[a] < sent[b] for a, b in _CHANNEL_PAIRS
    ):
        return ",".join(str(byte) for byte in sent)
    return MARK_COLOURS.get(ink, ink)


def label(ink: str) -> str:
    """One character that stands for an ink."""
    return _LABELS.get(ink, ink[0].upper())
