"""MicroPython for WebAssembly, which npm fetches once into the user's cache."""

import base64
import hashlib
import importlib.metadata
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import platformdirs

from picomind_tools.io.errors import Failure
from picomind_tools.io.outputs import write_output

PACKAGE = "@micropython/micropython-webassembly-pyscript"
VERSION = "1.29.0-6"
_SHA512 = "kLwGPJFsLY/2aUPmzZxpvauFSmKc0SlJWVvvEttULR0poVQ6W9HV//1fUJyxrGWAxCVDw9aYqJ0LAog0ZLjYVA=="
_FILES = ("micropython.mjs", "micropython.wasm")
_SOURCE = "https://github.com/micropython/micropython"
_FETCH_SECONDS = 180


def _sound(archive: bytes) -> bool:
    return hashlib.sha512(archive).digest() == base64.b64decode(_SHA512)


def _fetch() -> bytes:
    npm = shutil.which("npm")
    if npm is None:
        raise Failure("web needs npm once, to fetch MicroPython; install Node.js, which has it")
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", f"{PACKAGE}@{VERSION}", "--ignore-scripts", "--fetch-retries=0"]
        try:
            done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_FETCH_SECONDS)
            said = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        except subprocess.TimeoutExpired:
            said = "no answer"
        archive = b"".join(path.read_bytes() for path in Path(folder).glob("*.tgz"))
    if not _sound(archive):
        reason = "its checksum is wrong" if archive else said
        raise Failure(f"npm could not fetch {PACKAGE} ({reason}); check the network, and try again")
    return archive


def _licence() -> bytes:
    """The npm package only names its licence. mpremote, from the same makers, has the text."""
    notice = importlib.metadata.distribution("mpremote").read_text("licenses/LICENSE")
    if not notice:
        raise Failure("mpremote lacks MicroPython's licence notice; install picomind again")
    head = f"This site runs MicroPython ({PACKAGE} {VERSION}), and may offer its images.\n"
    return f"{head}Its source, with the notices of its parts: {_SOURCE}\n\n{notice}".encode()


def runtime_files() -> dict[str, bytes]:
    cached = platformdirs.user_cache_path("picomind", ensure_exists=True) / f"wasm-{VERSION}.tgz"
    if not (cached.is_file() and _sound(cached.read_bytes())):
        write_output(cached, _fetch())
    with tarfile.open(fileobj=io.BytesIO(cached.read_bytes())) as archive:
        members = {name: archive.extractfile("package/" + name) for name in _FILES}
        files = {name: member.read() for name, member in members.items() if member}
    return files | {"micropython-licence.txt": _licence()}
