"""`HEAD`, for every route and page that has `GET`."""

from starlette.types import ASGIApp, Receive, Scope, Send


class HeadAsGet:
    """Middleware. Uvicorn still knows the request as `HEAD`, and so leaves the body out of the reply."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "HEAD":
            scope = {**scope, "method": "GET"}
        await self._app(scope, receive, send)
