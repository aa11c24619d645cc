"""Where the firmware's source lies on this computer."""

import picomind


def _folder_above(path: str, levels: int) -> str:
    return "/".join(path.replace("\\", "/").split("/")[:-levels]) or "."


def firmware_folder() -> str:
    """The folder that holds the package `picomind` that is in use."""
    return _folder_above(picomind.__file__, 2)


def installed() -> bool:
    """Whether it came in a wheel, and so shares that folder with other packages."""
    return firmware_folder() == _folder_above(__file__, 3)


def main_path() -> str:
    """A checkout has it beside the package. A wheel carries it as data."""
    return firmware_folder() + ("/picomind_sim/_data/main.py" if installed() else "/main.py")
