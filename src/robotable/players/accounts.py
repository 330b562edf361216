"""Making a player, finding one by a key, their personal links, and deleting one."""

import secrets
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from robotable.players import recovery
from robotable.store import players as stored
from robotable.store.players import Key, KeyKind, Player
from robotable.store.seats import codes_of
from robotable.tables import seating
from robotable.tables.committer import Work
from robotable.tables.errors import NotFound, Unauthorized
from robotable.tables.expiry import DAY, UNPLAYED_DAYS
from robotable.tables.table import ROBOTS, Binding, hashed, new_secret
from robotable.tables.table_manager import TableManager

MOST_KEYS = 20  # Of a player's devices, and of their links. One more replaces the oldest.


def _new_id() -> str:
    return secrets.token_hex(8)


def binding_of(player: Player) -> Binding:
    return Binding(player.id, player.key.id, player.robot, player.limited, player.level)


def bad_key() -> Unauthorized:
    return Unauthorized("bad_key", "This device no longer holds that player. Open their personal link.")


def _bad_link() -> Unauthorized:
    return Unauthorized("bad_link", "This personal link no longer works. Make a new one.")


class Accounts:
    def __init__(self, manager: TableManager) -> None:
        self._manager = manager
        self._run = manager.services.store.database.run

    async def create(self, name: str, robot: int | None) -> tuple[Player, str]:
        """The player and their key. Each new player also clears away a few who were never used."""
        now, secret = self._manager.services.clock.now(), new_secret()
        if self._manager.keep_days != 0:
            await self._run(partial(stored.expire_players, now))
        key = Key(_new_id(), "device", time.time())
        robot = secrets.randbelow(ROBOTS) if robot is None else robot
        player = Player(_new_id(), name, robot, key.created_at, revision=0, key=key)
        await self._run(partial(stored.write_player, player, hashed(secret), now + UNPLAYED_DAYS * DAY))
        return player, secret

    async def find(
        self, keys: Collection[str], kinds: Collection[KeyKind] = ("device", "limited")
    ) -> dict[str, Player]:
        """The players of those keys that are good, by key. The newest key is first."""
        if not (by_hash := {hashed(key): key for key in keys}):
            return {}
        found = await self._run(partial(stored.find_players, list(by_hash), kinds))
        return {by_hash[key_hash]: await self._after_wait(player) for key_hash, player in found.items()}

    async def ended(self, keys: Collection[str]) -> set[str]:
        """Those of these keys that were taken from their device, and are not merely unknown here."""
        ended = await self._run(partial(stored.find_ended, [hashed(key) for key in keys]))
        return {key for key in keys if hashed(key) in ended}

    async def _after_wait(self, player: Player) -> Player:
        if player.limited and await self._run(partial(recovery.end_wait, player, time.time())):
            return replace(player, key=replace(player.key, kind="device"))
        return player

    async def update(self, player: Player, name: str, robot: int, tables: Collection[str]) -> Player:
        """The robot changes at these tables too. A seat keeps the name with which it was taken."""
        await self._run(partial(stored.update_player, player.id, name, robot))
        if robot != player.robot:
            await self._commit_at(tables, partial(seating.change_robot, player=player.id, robot=robot))
        return replace(player, name=name, robot=robot)

    async def keys(self, player: Player) -> list[Key]:
        return await self._run(partial(stored.read_keys, player.id))

    async def add_key(self, player: str, kind: KeyKind) -> tuple[Key, str]:
        """The key and its secret, which cannot be had again."""
        key, secret = Key(_new_id(), kind, time.time()), new_secret()
        if not await self._run(partial(stored.add_key, player, key, hashed(secret), MOST_KEYS)):
            raise bad_key()
        return key, secret

    async def open_link(self, link: str, held: Mapping[str, Player]) -> tuple[Player, str]:
        """The player of a personal link or an organiser's, and the key for a device that holds `held`."""
        keys = {player.id: key for key, player in held.items()}
        if linked := (await self.find([link], ["link"])).get(link):
            if (key := keys.get(linked.id)) is None or held[key].limited:
                key = (await self.add_key(linked.id, "device"))[1]
        elif given := await self._run(partial(recovery.find_link, hashed(link), time.time())):
            key = keys.get(given.player) or new_secret()
            await self._recover(link, key, held.get(key))
        else:
            raise _bad_link()
        if not (found := await self.find([key])):
            raise _bad_link()
        return found[key], key

    async def _recover(self, link: str, secret: str, held: Player | None) -> None:
        """Open an organiser's link. A device that holds its player already keeps the key that it has."""
        key = held.key if held else Key(_new_id(), "limited", time.time())
        work = partial(recovery.open_link, hashed(link), key, None if held else hashed(secret), time.time())
        if not (opened := await self._run(work)):
            raise _bad_link()
        if replaced := opened[1]:
            await self.end_seat_tokens(opened[0].player, replaced)

    async def revoke(self, player: Player, key_id: str) -> None:
        """A device also loses the seats that it took. They stay the player's, for another device to take."""
        keys = {key.id: key for key in await self.keys(player)}
        await self._run(partial(stored.delete_key, player.id, key_id))
        if key_id not in keys or keys[key_id].kind != "link":  # A repeat finishes what a crash cut short.
            await self.end_seat_tokens(player.id, key_id)

    async def end_seat_tokens(self, player: str, key_id: str) -> None:
        """Those that were got with a key."""
        codes = await self._run(partial(codes_of, player))
        await self._commit_at(codes, partial(seating.revoke, player=player, key_id=key_id))

    async def delete(self, player: Player) -> None:
        """Their tables come first, so that the player can ask again if the server stops half-way."""
        codes = await self._run(partial(codes_of, player.id))
        await self._commit_at(codes, partial(seating.forget, player=player.id))
        await self._run(partial(stored.delete_player, player.id))

    async def _commit_at(self, codes: Collection[str], work: Work[None]) -> None:
        for code in codes:
            with suppress(NotFound):  # It has just been deleted.
                await (await self._manager.table(code)).commit(work)
