"""The browser client's files."""

import base64
import hashlib
import json
import mimetypes
import re
import unicodedata
from collections.abc import Awaitable, Callable, Iterable
from html import escape
from http import HTTPStatus
from pathlib import Path
from typing import cast
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import Scope

from robotable.core.threads import in_thread
from robotable.server.languages.folder import ENGLISH, Languages, accepted, best_match, read
from robotable.server.link_previews import with_preview
from robotable.tables.table_manager import CODE_LENGTH, CODE_LETTERS

WEB = Path(__file__).parent.parent / "web"
# A table's page finds the code among whatever was pasted with it.
_TABLE_PAGES = ("/t", "/t/{pasted:path}", "/tv", "/tv/{pasted:path}")
_PAGES = ("/", "/me", "/club", "/club/{club}", "/replay", "/replay/{game_id}", *_TABLE_PAGES)
# What people type for a table: its code alone, or its address in capitals, as a TV's keyboard gives it.
_BARE_CODE = re.compile(f"/([{CODE_LETTERS}]{{{CODE_LENGTH}}})/?", re.IGNORECASE)
_TABLE_PAGE = re.compile(r"/(tv?)(/.*)?", re.IGNORECASE)
_COMMENT = re.compile(r"/\*\*.*?\*/|^ *//[^\n]*", re.DOTALL | re.MULTILINE)
_CATALOGUE = re.compile(r"locales/([^/]+)/(.+)\.ftl")
_CATALOGUE_COMMENT = re.compile(r"^#.*\n", re.MULTILINE)
_BLANK = re.compile(r"\{\{\s*([\w.-]+)\s*\}\}")


def without_comments(script: Path) -> str:
    """One of our scripts without its JSDoc and whole-line comments, which are a fifth of its download.

    Every line keeps its number, so that a browser's error still points into the source.
    """
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), script.read_text("utf-8"))


class _Files(StaticFiles):
    def __init__(self, headers: dict[str, str], languages: Languages) -> None:
        """A file opened by itself, such as `index.html` or a picture, is a page too."""
        super().__init__(directory=WEB)
        self._headers = headers
        self._languages = languages

    def _catalogue(self, code: str, name: str) -> str | None:
        if code != ENGLISH:
            return self._languages.catalogue(code, name)
        file = self._languages.english_files().get(name)
        return _CATALOGUE_COMMENT.sub("", read(file)) if file else None

    async def _catalogue_response(self, code: str, name: str, scope: Scope) -> Response:
        if (text := await in_thread(self._catalogue, code, name)) is None:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        headers = self._headers | {"etag": f'"{hashlib.sha256(text.encode()).hexdigest()[:32]}"'}
        if self.is_not_modified(Headers(headers), Headers(scope=scope)):
            return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
        return Response(text, media_type="text/plain", headers=headers)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["method"] in ("GET", "HEAD") and (match := _CATALOGUE.fullmatch(Path(path).as_posix())):
            return await self._catalogue_response(match[1], match[2], scope)
        response = await super().get_response(path, scope)
        if isinstance(response, FileResponse) and path.endswith(".js") and Path(path).parts[0] != "vendor":
            kept = {name: response.headers[name] for name in ("content-type", "etag", "last-modified")}
            response = Response(await in_thread(without_comments, Path(response.path)), headers=kept)
        response.headers.update(self._headers)
        return response


def _policy(page: str) -> str:
    """Nothing loads from another host, and the only inline script is the import map.

    Browsers without import maps run our modules from blobs, and the video that keeps a screen on is data.
    """
    inline = re.findall(r'<script type="importmap">(.*?)</script>', page, re.DOTALL)
    digests = (base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in inline)
    scripts = " ".join(f"'sha256-{digest}'" for digest in digests)
    sources = f"default-src 'self'; script-src 'self' {scripts} blob:; img-src 'self' data:; media-src data:"
    return f"{sources}; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


def _table_page_meant(path: str) -> str | None:
    # A Japanese keyboard may give full-width letters.
    if match := _BARE_CODE.fullmatch(unicodedata.normalize("NFKC", path)):
        return f"/t/{match[1].upper()}"
    if (match := _TABLE_PAGE.fullmatch(path)) and not match[1].islower():
        return f"/{match[1].lower()}{quote(match[2] or '')}"
    return None


def _words_for(request: Request, languages: Languages) -> dict[str, str]:
    """What fills a page's blanks, in the language that the address or the browser asks for."""
    listed = languages.listed()
    wanted = [*request.query_params.getlist("lang"), *accepted(request.headers.get("accept-language", ""))]
    code = best_match(wanted, [language["code"] for language in listed])
    return languages.page_words(code) | {"language": code, "languages": json.dumps(listed)}


def _filled(page: str, words: dict[str, str]) -> str:
    return _BLANK.sub(lambda blank: escape(words[blank[1]]), page)


def serve_pages(app: FastAPI, game_pages: Iterable[str]) -> None:
    """Call this after `handle_errors`, whose replies the API keeps."""
    for suffix in (".js", ".mjs"):  # Some Windows machines call these plain text, which browsers refuse.
        mimetypes.add_type("text/javascript", suffix)
    mimetypes.add_type("application/manifest+json", ".webmanifest")
    page = (WEB / "index.html").read_text("utf-8")
    no_page = (WEB / "not-found.html").read_text("utf-8")
    headers = {
        "Content-Security-Policy": _policy(page),
        "Cache-Control": "no-cache",  # An upgrade must never meet yesterday's modules.
        "Referrer-Policy": "same-origin",  # With none, some browsers hide the origin of our own POSTs.
        "X-Content-Type-Options": "nosniff",
    }

    page_headers = headers | {"Vary": "Accept-Language"}
    languages = Languages(WEB / "locales")

    async def index(request: Request) -> HTMLResponse:
        words = await in_thread(_words_for, request, languages)
        return HTMLResponse(with_preview(_filled(page, words), request, words), headers=page_headers)

    json_reply = cast(
        Callable[[Request, Exception], Awaitable[Response]], app.exception_handlers[HTTPException]
    )

    async def not_found(request: Request, error: Exception) -> Response:
        path = request.scope["path"]
        if f"{path}/".startswith("/api/"):
            return await json_reply(request, error)
        if meant := _table_page_meant(path):
            query = request.url.query
            return RedirectResponse(f"{meant}?{query}" if query else meant)
        words = await in_thread(_words_for, request, languages)
        return HTMLResponse(_filled(no_page, words), HTTPStatus.NOT_FOUND, page_headers)

    app.add_exception_handler(HTTPStatus.NOT_FOUND, not_found)
    for path in (*_PAGES, *game_pages, "/web/index.html"):
        app.get(path, include_in_schema=False)(index)
    app.mount("/web", _Files(headers, languages))
