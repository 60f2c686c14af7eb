"""Keeps other web sites, and oversized requests, away from the table."""

from collections.abc import Collection
from urllib.parse import urlsplit

from flask import Flask, Response, request
from werkzeug.exceptions import Forbidden

MAX_REQUEST_BYTES = 16_384
LOOPBACK = ("localhost", "127.0.0.1", "::1")

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def _host_name(host: str) -> str | None:
    try:
        parts = urlsplit(f"//{host}")
    except ValueError:
        return None
    return parts.hostname if parts.netloc == host and "@" not in host else None


def guard(app: Flask, hosts: Collection[str] = ()) -> None:
    """Answer only to loopback names and `hosts`, and only to the table's own page."""
    # Flask's TRUSTED_HOSTS matches no IPv6 address, so it would refuse `--host ::1`.
    allowed = {*LOOPBACK, *(host.lower().strip("[]") for host in hosts)}
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES

    @app.before_request
    def refuse_strangers() -> None:
        host = request.headers.get("Host", "")
        if _host_name(host) not in allowed:
            raise Forbidden(f"this table does not answer to the host {host!r}; see --allow-host")
        origin = request.headers.get("Origin")
        if origin is not None and origin not in (f"http://{host}", f"https://{host}"):
            raise Forbidden(f"this table takes no requests from pages of {origin!r}")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response
