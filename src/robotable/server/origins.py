"""Keeping the pages of other sites from using this server through a visitor's browser."""

from starlette.requests import HTTPConnection

from robotable.tables.errors import Forbidden


def require_own_origin(connection: HTTPConnection) -> None:
    """Raises `Forbidden` if a browser says that another site's page asks. A program says no such thing."""
    if _is_foreign(connection):
        raise Forbidden("bad_origin", "Pages from another site may not use this server.")


def _is_foreign(connection: HTTPConnection) -> bool:
    headers = connection.headers
    # Browsers send this only over HTTPS and to localhost. It holds even if a proxy has changed `Host`.
    if site := headers.get("sec-fetch-site"):
        followed_link = (
            connection.scope.get("method") == "GET" and headers.get("sec-fetch-dest") == "document"
        )
        return site not in ("same-origin", "none") and not followed_link
    origin = headers.get("origin")
    return origin is not None and origin.partition("://")[2].lower() != headers.get("host", "").lower()
