"""The browser client's files."""

import base64
import hashlib
import mimetypes
import re
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

WEB = Path(__file__).parent.parent / "web"
PAGES = (
    *("/", "/t/{code}", "/tv/{code}", "/replay", "/replay/{game_id}"),
    *("/learn", "/learn/{lesson}", "/alone", "/daily", "/daily/{date}"),
    *("/puzzle", "/puzzle/{code}", "/board", "/board/{code}"),
    *("/editor", "/editor/{course_id}", "/school", "/school/{lesson}"),
)


class _Files(StaticFiles):
    def __init__(self, headers: dict[str, str]) -> None:
        """A file opened by itself, such as `index.html` or a picture, is a page too."""
        super().__init__(directory=WEB)
        self._headers = headers

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(self._headers)
        return response


def _policy(page: str) -> str:
    """Nothing loads from another host, and the only inline script is the import map."""
    inline = re.findall(r'<script type="importmap">(.*?)</script>', page, re.DOTALL)
    digests = (base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in inline)
    scripts = " ".join(f"'sha256-{digest}'" for digest in digests)
    sources = f"default-src 'self'; script-src 'self' {scripts}; img-src 'self' data:"
    return f"{sources}; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


def serve_pages(app: FastAPI) -> None:
    for suffix in (".js", ".mjs"):  # Some Windows machines call these plain text, which browsers refuse.
        mimetypes.add_type("text/javascript", suffix)
    page = (WEB / "index.html").read_text("utf-8")
    headers = {
        "Content-Security-Policy": _policy(page),
        "Cache-Control": "no-cache",  # An upgrade must never meet yesterday's modules.
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }

    async def index() -> HTMLResponse:
        return HTMLResponse(page, headers=headers)

    for path in PAGES:
        app.get(path, include_in_schema=False)(index)
    app.mount("/web", _Files(headers))
