"""The classic game: the player finds the device's code."""

from picomind.game.modes.base import Mode


class YouGuess(Mode):
    choice = "classic"
    icon = "##.## ##.## ..... ##.## ##.##"
    film = "rgby.... rgbyWWAA rbgy.... rbgyWWWW"
