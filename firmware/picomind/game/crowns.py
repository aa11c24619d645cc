"""Which levels have their crown. `Progress.crowns` has a byte a chapter, with a bit a level."""

from picomind.game.progress import CHAPTER, Progress


def give_crown(progress: Progress, level: int) -> None:
    progress.crowns[(level - 1) // CHAPTER] |= 1 << (level - 1) % CHAPTER


def has_crown(progress: Progress, level: int) -> bool:
    return progress.crowns[(level - 1) // CHAPTER] >> (level - 1) % CHAPTER & 1 == 1


def crowned_levels(progress: Progress) -> "list[int]":
    return [level for level in range(1, len(progress.stars) + 1) if has_crown(progress, level)]
