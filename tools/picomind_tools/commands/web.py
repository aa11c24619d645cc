"""`picomind web`: the handheld in a browser."""

import contextlib
import sys
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from picomind.text.errors import InputError
from picomind_tools.commands.options import COLUMN_HELP
from picomind_tools.io.errors import Failure

if TYPE_CHECKING:
    from picomind_tools.install.stock import Images

app = typer.Typer()

_USUAL_PORT = 8044  # a browser keeps its saves by the port


def _serve(files: dict[str, bytes], images: "Images", port: int | None, opens: bool) -> None:
    from picomind_tools.web.server import make_server

    try:
        server = make_server(files, _USUAL_PORT if port is None else port, images)
    except OSError as error:
        if port is not None:
            raise Failure(f"cannot serve on port {port}: {error.strerror}; try another") from None
        server = make_server(files, 0, images)
        print(f"Port {_USUAL_PORT} is taken, so games saved there are not here.")
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"Serving {address} until Ctrl-C.", flush=True)
    if opens:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


def _word_lists(path: Path, column: str | None) -> dict[int, bytes]:
    """One for each length of which the file has words."""
    from picomind.board.files import WORD_LENGTHS
    from picomind_tools.io.word_file import pack_word_list

    lists, faults = {}, []
    for letters in WORD_LENGTHS:
        try:
            lists[letters] = pack_word_list(path, letters, column)
        except InputError as error:
            faults.append(error)
    if not lists:
        raise faults[0]
    for fault in faults:
        print(f"One length is left out: {fault}.", file=sys.stderr)
    return lists


@app.command()
def web(
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Write a static site instead of serving it.")
    ] = None,
    port: Annotated[
        int | None,
        Option(min=0, max=65535, metavar="N", help=f"0 is any. Default: {_USUAL_PORT} if free."),
    ] = None,
    opens: Annotated[bool, Option("--open/--no-open", help="Start a browser.")] = True,
    dictionary: Annotated[
        Path | None, Option(metavar="FILE", help="Ship this list, so that secrets are real words.")
    ] = None,
    column: Annotated[str | None, Option(metavar="NAME", help=COLUMN_HELP)] = None,
    firmware: Annotated[  # `cli.main` acts on it
        Path | None, Option(metavar="DIR", help="Run a fork's firmware folder.")
    ] = None,
    micropython: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Offer this stock UF2 image; give one for each chip."),
    ] = None,
) -> None:
    """Play in a browser, or write the web page into a folder."""
    if out is not None and port is not None:
        raise InputError("--out serves nothing; drop --port")
    from picomind_tools.install.stock import read_images
    from picomind_tools.web.boards import missing_tool
    from picomind_tools.web.site import site_files, write_site

    lists = _word_lists(dictionary, column) if dictionary else {}
    images = read_images(micropython or [])
    if left_out := missing_tool():
        print(f"{left_out}.", file=sys.stderr)
    try:
        if out is None:
            _serve(site_files(lists), images, port, opens)
        else:
            print(f"Wrote the site to {out}: {write_site(out, lists, images) // 1024} KB.")
    except RuntimeError as error:  # a fork that does not start
        raise Failure(str(error)) from None
