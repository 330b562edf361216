"""Tables and events as the text that the store keeps."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from robotable.core.encoding import to_json
from robotable.core.game import Game
from robotable.store.store import FORMAT, Commit, Logged, NewGame, Receipt, Snapshot, Store
from robotable.tables.change import Change
from robotable.tables.pace import is_slow
from robotable.tables.results import bound_seats, result_of
from robotable.tables.services import Services
from robotable.tables.table import Table, read_table
from robotable.tables.updates import Update

_LAST_CHAPTERS = 3
_LAST_SLOW_CHAPTERS = 8  # A week away from a turn a day, and the one under way.
# `awaited` is for the list of a player's tables, which restores no game.
_SNAPSHOT = b'{"leases":%b,"awaited":%b,"state":%b}'


@dataclass(frozen=True)
class Restored:
    seq: int
    table: Table
    state: Any
    leases: dict[int, float]


def commit_of(
    change: Change,
    before: Table,
    seq: int,
    leases: dict[int, float],
    due_at: float | None,
    receipt: Receipt | None,
) -> Commit:
    table, game, state = change.table, change.game, change.state
    changing = b"null" if state is None else game.states.serializer.to_json(state, exclude={"setup"})
    wait = change.wait
    awaited = to_json(wait.seats if wait and not wait.reviewing else ())
    snapshot = _SNAPSHOT % (to_json(leases), awaited, changing)
    rebound = table is not before and bound_seats(table) != bound_seats(before)
    began = state is not None and table.game_id != before.game_id
    ended = table.status == "finished" and (began or before.status != "finished")
    setup = game.states.dump_json(state, include={"setup"}).decode() if began else None
    told = [b'{"audience":%b,"event":%b}' % (to_json(seat), event) for seat, event in change.encoded_events()]
    return Commit(
        table.code,
        seq,
        snapshot.decode(),
        events=(b"[%b]" % b",".join(told)).decode(),
        due_at=due_at,
        at=change.server_time,
        settings=None if table is before else to_json(table).decode(),
        game_id=table.game_id,
        new_game=NewGame(game.name, setup) if setup else None,
        result=result_of(change) if ended else None,
        bound_seats=bound_seats(table) if rebound else None,
        seat=receipt[0] if receipt else None,
        action_id=receipt[1] if receipt else None,
    )


async def restore(store: Store, games: Mapping[str, Game[Any]], code: str) -> Restored | None:
    found = await store.snapshot(code)
    return await decode(store, games, found) if found else None


async def decode(store: Store, games: Mapping[str, Game[Any]], found: Snapshot) -> Restored:
    snapshot = json.loads(found.text)
    table, state = read_table(found.settings), None
    if table.game_id and (stored := await store.game(table.game_id)):
        game, fields = games[table.game], snapshot["state"] | json.loads(stored.setup)
        if found.format < FORMAT:
            fields = game.upgrade(fields, found.format)
        state = game.states.validate_python(fields)
    leases = {int(seat): until for seat, until in snapshot["leases"].items()}
    return Restored(found.seq, table, state, leases)


async def update_of(services: Services, restored: Restored, rows: Iterable[Logged] = ()) -> Update:
    """A table that was read from the database, with the events of these rows of its log."""
    change = Change(services.games, restored.table, restored.state, services.clock.now(), services.pool)
    events = [(audience, to_json(event)) for audience, event in logged_events(restored.table.game_id, rows)]
    return Update(change, restored.seq, await change.views(), events)


def logged_events(game_id: str | None, rows: Iterable[Logged]) -> Iterator[tuple[int | None, dict[str, Any]]]:
    """The rows' events, each with its audience.

    Private events of earlier games are left out, since the seat may have been someone else's then.
    """
    for row in rows:
        for told in json.loads(row.events):
            if told["audience"] is None or row.game_id == game_id:
                yield told["audience"], told["event"]


def last_chapters(seat: int | None, change: Change, rows: Sequence[Logged]) -> list[dict[str, Any]]:
    """A seat's events of one game's rows, back to the start of the last few rounds or turns."""
    events: list[dict[str, Any]] = []
    chapters, most = 0, _LAST_SLOW_CHAPTERS if is_slow(change.table) else _LAST_CHAPTERS
    for row in reversed(rows):
        for event in reversed(events_for(seat, row.game_id, [row])):
            events.append(event)
            chapters += event["type"] == change.game.chapter
            if chapters == most:
                return events[::-1]
    return events[::-1]


def events_for(seat: int | None, game_id: str | None, rows: Iterable[Logged]) -> list[dict[str, Any]]:
    """Public events, and the seat's own."""
    return [event for audience, event in logged_events(game_id, rows) if audience in (None, seat)]
