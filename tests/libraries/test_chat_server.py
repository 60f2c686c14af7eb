"""The example and OpenAI's client, against a server of the test's own."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from dreadzoo import ChatCounts
from tests.libraries.running import run_here

pytestmark = [
    pytest.mark.extended,
    pytest.mark.filterwarnings("ignore:a call to the model failed"),
]
EXAMPLE = "examples/with_chat_server.py"


class Handler(BaseHTTPRequestHandler):
    """The model's name says how it answers."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers["Authorization"]))
        model, asked_again = request["model"], len(request["messages"]) > 2
        if model == "slow":
            self.server.finished.wait()
            return
        if model == "together":
            self.server.together.wait()
        text = {"empty": None, "rambling": "Bet" if asked_again else "Hmm."}.get(model, "Move: 2")
        choices = [] if model == "no choices" else [{"message": {"content": text}}]
        body = json.dumps({"choices": choices}).encode()
        self.send_response(500 if model == "failing" else 200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.finished = [], threading.Event()
        server.together = threading.Barrier(2, timeout=60)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.finished.set()
        server.shutdown()


def play(server, monkeypatch, model, *more):
    url = f"http://127.0.0.1:{server.server_port}/v1"
    arguments = "kuhn_poker", "--url", url, "--model", model, "--games", 4, *more
    return run_here(EXAMPLE, monkeypatch, *arguments)["bot"].counts()


@pytest.mark.parametrize(("model", "calls"), [("good", 4), ("rambling", 8)])
def test_usable_replies(model, calls, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "meant for another server")
    monkeypatch.delenv("CHAT_API_KEY", raising=False)
    assert play(server, monkeypatch, model) == ChatCounts(decisions=4, calls=calls)
    assert server.requests == [("/v1/chat/completions", "Bearer none")] * calls


def test_the_calls_reach_the_server_side_by_side(server, monkeypatch):
    assert play(server, monkeypatch, "together") == ChatCounts(decisions=4, calls=4)


@pytest.mark.parametrize("model", ["slow", "empty", "failing", "no choices"])
def test_slow_empty_and_failed_replies_fall_back(model, server, monkeypatch, capsys):
    counts = play(server, monkeypatch, model, "--timeout", 0.2 if model == "slow" else 60)
    assert counts.fallbacks == counts.decisions >= 4 and counts.calls == 2 * counts.decisions
    assert counts.errors == (0 if model == "empty" else counts.calls)
    assert f"{counts.fallbacks} of {counts.decisions}" in capsys.readouterr().out


@pytest.mark.parametrize("url", [(), ("--url", "")])
def test_there_is_no_default_address(url, monkeypatch, capsys):
    monkeypatch.setattr("openai.OpenAI", None)
    with pytest.raises(SystemExit):
        run_here(EXAMPLE, monkeypatch, "kuhn_poker", "--model", "good", *url)
    assert "--url" in capsys.readouterr().err.splitlines()[-1]
