"""Which player a request is from: a program's by its header, and a browser's by its cookies.

A browser has one cookie for each of its players, so that two tabs, or two servers on one machine, never
overwrite each other's. `AdmissionMiddleware` has already refused any request from another site's page.
"""

from fastapi import Request, Response

from robotable.players.accounts import Accounts, bad_key
from robotable.players.recovery import key_limited
from robotable.server.limits import DEVICE_PLAYERS
from robotable.store.players import COOKIE_SECONDS, Player
from robotable.tables.errors import Unauthorized

_PREFIX = "robotable-player-"
_PATH = "/api"


def _cookies(request: Request) -> dict[str, str]:
    """Keys by the cookie's name, oldest first."""
    return {name: key for name, key in request.cookies.items() if name.startswith(_PREFIX)}


def set_cookie(request: Request, response: Response, player: Player, key: str) -> None:
    # The header is believed from anyone, since it changes only the sender's own cookie.
    secure = "https" in (request.url.scheme, request.headers.get("x-forwarded-proto"))
    name = _PREFIX + player.id
    response.set_cookie(
        name, key, COOKIE_SECONDS, path=_PATH, secure=secure, httponly=True, samesite="strict"
    )


def delete_cookie(response: Response, player: Player) -> None:
    response.delete_cookie(_PREFIX + player.id, _PATH, httponly=True, samesite="strict")


class PlayerKeys:
    def __init__(self, accounts: Accounts) -> None:
        self._accounts = accounts

    async def on_device(self, request: Request) -> dict[str, Player]:
        """The players of the request's cookies, by key. The last to come to the device is first."""
        return await self._accounts.find(_cookies(request).values())

    async def removed_from_device(self, request: Request) -> list[str]:
        """The ids of the cookies' players who have been deleted, or taken off this device."""
        cookies = _cookies(request)
        ended = await self._accounts.ended(cookies.values())
        return [name.removeprefix(_PREFIX) for name, key in cookies.items() if key in ended]

    async def add_to_device(self, request: Request, response: Response, player: Player, key: str) -> None:
        """Set the cookie. Past the limit others go: first those that no longer work, and then the oldest."""
        set_cookie(request, response, player, key)
        others = {name: key for name, key in _cookies(request).items() if name != _PREFIX + player.id}
        if (extra := len(others) + 1 - DEVICE_PLAYERS) > 0:
            working = await self.on_device(request)
            for name in sorted(others, key=lambda name: others[name] in working)[:extra]:
                if name.removeprefix(_PREFIX).isalnum() and name.isascii():  # Or it is not one of ours.
                    response.delete_cookie(name, _PATH, httponly=True, samesite="strict")

    async def optional(self, request: Request, name: str | None = None) -> Player | None:
        """The player of `X-Player-Key`, or the cookie's that `X-Player` names. Raises if that one is bad.

        With neither header it is the device's newest player, or its newest of that name if one is given.
        """
        if (key := request.headers.get("x-player-key")) is not None:
            players = list((await self._accounts.find([key])).values())
        elif (wanted := request.headers.get("x-player")) is not None:
            players = [each for each in (await self.on_device(request)).values() if each.id == wanted]
        else:
            held = (await self.on_device(request)).values()
            return next((each for each in held if name in (None, each.name)), None)
        if not players:
            raise bad_key()
        return players[0]

    async def required(self, request: Request, *, even_limited: bool = False) -> Player:
        """A limited key is refused, unless the route says that an organiser could take nothing by it."""
        if (player := await self.optional(request)) is None:
            raise Unauthorized("no_key", "Only a player may do that: send your key as `X-Player-Key`.")
        if player.limited and not even_limited:
            raise key_limited()
        return player
