"""The static site, as names and bytes."""

import base64
import contextlib
import hashlib
import json
import re
from pathlib import Path

from picomind.board.files import WORDS
from picomind.text.errors import InputError
from picomind_sim.desktop import portable
from picomind_tools.install.payload import main_path, source_files
from picomind_tools.install.stock import Images
from picomind_tools.io.outputs import write_output
from picomind_tools.web.boards import board_files
from picomind_tools.web.builds import builds
from picomind_tools.web.integrity import integrity
from picomind_tools.web.runtime import runtime_files
from picomind_tools.web.thinning import thinned
from picomind_tools.web.wording import wording_module

_PAGE = Path(__file__).with_name("page")
_MARK = "picomind.json"
_MACHINE_CODE = re.compile(rb"(?m)^[ \t]*@micropython\.(?:viper|native)\b.*")

Lists = dict[int, bytes]
"""Packed word lists, by the length of their words."""


def _packed(data: bytes) -> str | dict[str, str]:
    """Text stays text, which is a quarter smaller."""
    with contextlib.suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return data.decode()
    return {"base64": base64.b64encode(data).decode()}


def _python_files(lists: Lists) -> dict[str, object]:
    """Laid out as an installed wheel is. WebAssembly runs the kernels as bytecode."""
    files = {name.removeprefix("lib/"): data for name, data in source_files().items()}
    files["picomind_sim/_data/main.py"] = main_path().read_bytes()
    for path in portable.portable_sources():
        files["picomind_sim/" + path.as_posix()] = (portable.PACKAGE / path).read_bytes()
    files |= {"picomind_sim/_data/" + WORDS % letters: data for letters, data in lists.items()}
    for name in [name for name in files if name.endswith(".py")]:
        files[name] = _MACHINE_CODE.sub(b"", thinned(files[name]))
    return {name: _packed(data) for name, data in files.items()}


def site_files(lists: Lists | None = None) -> dict[str, bytes]:
    """All but `board_files`, which are not kept for a visit without the network."""
    lists = lists or {}
    paths = (path for path in sorted(_PAGE.rglob("*.*")) if path.suffix != ".ts")
    files = {path.relative_to(_PAGE).as_posix(): path.read_bytes() for path in paths}
    files |= runtime_files()
    files[_MARK] = json.dumps(_python_files(lists)).encode()
    files["wording.js"] = wording_module()
    files["builds.json"] = json.dumps(builds()).encode()
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    # The browser installs a service worker anew when its bytes change.
    hashes = {name: integrity(data) for name, data in files.items() if name != "offline.js"}
    head = f"self.site = {json.dumps({'version': version, 'files': hashes})};\n"
    return files | {"offline.js": head.encode() + files["offline.js"]}


def write_site(folder: Path, lists: Lists | None = None, images: Images | None = None) -> int:
    """Return its size. Other files in the folder stay, and only an earlier site is replaced."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file; name a folder")
    files = site_files(lists) | board_files(images or {})
    taken = [name for name in files if (folder / name).exists()]
    if taken and _MARK not in taken:
        raise InputError(f"{folder} has another site's {taken[0]}; name an empty folder")
    for name in sorted(files, key=lambda name: name != _MARK):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_output(folder / name, files[name])
    return sum(map(len, files.values()))
