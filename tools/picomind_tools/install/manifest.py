"""package.json, the list of files for `mpremote mip install`. To regenerate it in a checkout:

python -m picomind_tools.install.manifest
"""

import json
import re
from collections.abc import Iterable

import picomind
from picomind_tools.install.payload import MAIN, main_path, source_paths

_SPARE = re.compile(r"(?:/super|/bulls-and-cows|-from-\d+)\.book$|/modes/daily\.py$")


def manifest_of(names: Iterable[str], folder: str) -> str:
    """For the files of those names in `folder`, which is relative to the manifest."""
    # mip puts every path under /lib, and main.py only runs from the root.
    pairs = [[f"../{name}" if name == MAIN else name, folder + name] for name in names]
    urls = ",\n".join(f"    {json.dumps(pair)}" for pair in pairs)
    return f'{{\n  "version": "{picomind.__version__}",\n  "urls": [\n{urls}\n  ]\n}}\n'


def manifest() -> str:
    """Source just fills a Pico, so it goes without the books that live search can stand in for,
    and without the mode that needs a calendar.
    """
    kept = (name for name in source_paths() if not _SPARE.search(name))
    sources = [name.removeprefix("lib/") for name in kept]
    return manifest_of([*sources, MAIN], "firmware/")


if __name__ == "__main__":
    target = main_path().parents[1] / "package.json"
    if not target.is_file():
        raise SystemExit("this picomind is not a checkout; install one with pip install -e .")
    target.write_text(manifest(), "utf-8", newline="\n")
