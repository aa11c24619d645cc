"""Serves a site from memory, on loopback."""

import functools
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from urllib.parse import urlsplit

from picomind_tools.install.payload import Files
from picomind_tools.install.stock import Images
from picomind_tools.web.boards import FOLDERS, board_files

_TYPES = MimeTypes()  # Python's own table; Windows may call JavaScript plain text
_TYPES.add_type("application/wasm", ".wasm")


def make_server(files: Files, port: int, images: Images | None = None) -> ThreadingHTTPServer:
    """The files for boards are made when the first is asked for, so that play starts at once."""
    for_boards = functools.cache(lambda: board_files(images or {}))

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = urlsplit(self.path).path.removeprefix("/") or "index.html"
            data = files.get(name)
            if data is None and name.startswith(FOLDERS):
                data = for_boards().get(name)
            if data is None:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", _TYPES.guess_type(name)[0] or "text/plain")
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            self.wfile.write(data)

        def log_message(self, format: str, *values: object) -> None:
            """Requests are not worth a line."""

    return ThreadingHTTPServer(("127.0.0.1", port), Handler)
