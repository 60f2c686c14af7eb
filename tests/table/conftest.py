import shutil
import threading
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright
from waitress import wasyncore

from dreadzoo_app.table.server import listen, make_app

LAPTOP = {"width": 1366, "height": 680}
"""What a browser's bars leave of a small laptop's screen."""


@pytest.fixture(autouse=True)
def saves(tmp_path_factory, monkeypatch):
    """Where the commands keep their games, instead of the user's data folder."""
    folder = tmp_path_factory.mktemp("saves")
    monkeypatch.setenv("DREADZOO_SAVES", str(folder))
    return folder


@pytest.fixture(scope="module")
def browser():
    """The Chromium on the PATH, or else the one that `playwright install chromium` fetches."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def serve():
    """Starts a real server on a free loopback port, and gives its address."""
    with ExitStack() as stack:

        def start(lobby, replay=None):
            server = listen(make_app(lobby, replay), "127.0.0.1", 0)
            thread = threading.Thread(target=server.run, daemon=True)
            thread.start()
            stack.callback(thread.join, 10)
            stack.callback(server.trigger.pull_trigger, lambda: wasyncore.close_all(server._map))
            stack.callback(server.task_dispatcher.shutdown)
            return f"http://127.0.0.1:{server.effective_port}/"

        yield start


@pytest.fixture
def screen():
    """A test that is about another screen overrides this with a parameter."""
    return {"viewport": LAPTOP}


@pytest.fixture
def page(browser, serve, screen):
    """A page that must end with an empty `complaints`, and loads nothing from elsewhere."""
    context = browser.new_context(**screen)
    context.set_default_timeout(600_000)  # The first game may have to compile.
    page = context.new_page()
    page.complaints = []

    def on_console(message):
        if message.type in ("error", "warning"):
            page.complaints.append(message.text)

    def on_request(request):
        if not request.url.removeprefix("blob:").startswith("http://127.0.0.1:"):
            page.complaints.append(f"loaded {request.url}")

    page.on("console", on_console)
    page.on("request", on_request)
    page.on("pageerror", lambda error: page.complaints.append(str(error)))
    yield page
    context.close()
    assert page.complaints == []
