"""The static site, under a sub-path of a plain file server, in Chromium."""

import os
import shutil
from pathlib import Path

import pytest

from handheld_page import DESKTOP, PHONE, HandheldPage, serving
from picomind_tools.web.site import write_site

_HANG_MS = 300_000  # no test waits for this, unless the page has stopped


def need(thing, reason):
    if not thing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return thing


@pytest.fixture(scope="session")
def program():
    """Finds the first of some programs, on PATH or where .ci/run puts them."""
    path = f"{os.environ['PATH']}{os.pathsep}{Path(__file__).parents[2] / '.tools/bin'}"

    def find(*names):
        found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
        return need(found, f"no {names[0]}: .ci/run shows how to install it")

    return find


@pytest.fixture(scope="session")
def npm():
    return need(shutil.which("npm"), "no npm: install Node.js")


@pytest.fixture(scope="session")
def axe():
    path = Path(__file__).parents[2] / "tools/web/node_modules/axe-core/axe.min.js"
    need(path.is_file(), "no axe-core: install npm, and run make test")
    return path.read_text("utf-8")


@pytest.fixture(scope="session")
def site(npm, tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    write_site(root / "some" / "path")
    return root


@pytest.fixture
def publish(server, cli, tmp_path):
    """Replaces the server's site with one that ships these words."""

    def publish(*words):
        (tmp_path / "words.txt").write_text("\n".join(words), "utf-8")
        out = tmp_path / "own" / "some" / "path"
        assert cli("web", "--out", out, "--dictionary", tmp_path / "words.txt").status == 0
        server.RequestHandlerClass.keywords["directory"] = tmp_path / "own"

    return publish


@pytest.fixture
def server(site):
    with serving(site) as server:
        yield server


# Playwright holds the thread's event loop, which other tests need.
@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    path = shutil.which(os.environ.get("PICOMIND_CHROMIUM", "chromium"))
    need(path, "no browser: put chromium on PATH, or name one in PICOMIND_CHROMIUM")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as each:
        yield each


@pytest.fixture
def visit(browser, server):
    """Opens the page in a fresh browser profile. No test may cause an error or ask another host."""
    address = f"http://127.0.0.1:{server.server_port}/some/path/"
    contexts, faults = [], []

    def note(request):
        if not request.url.startswith((address, "blob:")):
            faults.append(request.url)

    def visit(query="", touch=False, before="", starts=True, **options):
        size = PHONE if touch else DESKTOP
        context = browser.new_context(
            **{"viewport": size, "has_touch": touch, "locale": "en"} | options
        )
        context.set_default_timeout(_HANG_MS)
        context.on("request", note)
        context.on("weberror", lambda error: faults.append(error.error))
        context.add_init_script(before)
        contexts.append(context)
        return HandheldPage(context, address + query, touch, starts)

    yield visit
    for context in contexts:
        context.close()
    assert not faults
