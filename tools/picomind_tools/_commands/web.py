"""`picomind web`: the handheld in a browser."""

import contextlib
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from picomind.core.errors import InputError
from picomind_tools._io.errors import Failure

app = typer.Typer()

_USUAL_PORT = 8044  # a browser keeps its saves by the port


def _serve(files: dict[str, bytes], port: int | None, opens: bool) -> None:
    from picomind_tools._web.server import make_server

    try:
        server = make_server(files, _USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise Failure(f"cannot serve on port {port}: {error.strerror}; try another") from None
        server = make_server(files, 0)
        print(f"Port {_USUAL_PORT} is taken, so games saved there are not here.")
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"Serving {address} until Ctrl-C.", flush=True)
    if opens:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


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
    firmware: Annotated[  # `cli.main` acts on it
        Path | None, Option(metavar="DIR", help="Run a fork's firmware folder.")
    ] = None,
) -> None:
    """Play on the handheld in a browser."""
    if out is not None and port is not None:
        raise InputError("--out serves nothing; drop --port")
    from picomind_tools._web.site import site_files, write_site

    try:
        if out is None:
            _serve(site_files(), port, opens)
        else:
            print(f"Wrote the site to {out}: {write_site(out) // 1024} KB.")
    except RuntimeError as error:  # a fork that does not start
        raise Failure(str(error)) from None
