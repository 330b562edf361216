"""Whether a request is from a member of the club that it names."""

from functools import partial
from typing import Annotated, NamedTuple

from fastapi import Depends, Request

from robotable.players.clubs import no_such_club
from robotable.players.recovery import key_limited, reachable_clubs
from robotable.server.player_keys import PlayerKeys
from robotable.store.clubs import Club
from robotable.store.database import Database
from robotable.store.players import Player


class Membership(NamedTuple):
    player: Player
    club: Club


class Members:
    def __init__(self, keys: PlayerKeys, database: Database) -> None:
        self._keys, self._run = keys, database.run

    async def club_of(self, player: Player, club_id: str | None) -> Club | None:
        """The club, if the player is in it. Only their own are read, so no other shows even by timing."""
        clubs = await self._run(partial(reachable_clubs, player))
        return next((club for club in clubs if club.id == club_id), None)

    async def required(self, request: Request, club_id: str) -> Membership:
        player = await self._keys.required(request, even_limited=True)
        if not (club := await self.club_of(player, club_id)):
            raise no_such_club()
        return Membership(player, club)


async def _reader(club: str, request: Request) -> Membership:
    members: Members = request.app.state.members
    return await members.required(request, club)


async def _writer(club: str, request: Request) -> Membership:
    if (membership := await _reader(club, request)).player.limited:
        raise key_limited()
    return membership


# For a parameter of any route that has `{club}` in its path. A limited key may read, and not write.
ClubReader = Annotated[Membership, Depends(_reader)]
ClubWriter = Annotated[Membership, Depends(_writer)]
