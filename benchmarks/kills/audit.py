"""What the clients were told, against what the database holds at the end."""

from collections.abc import Iterator
from itertools import zip_longest

import sqlalchemy as sa
from players import Json, Table

from robotable.store.opening import parse_url
from robotable.store.schema import log


def audit(url: str, table: Table) -> Iterator[str]:
    with sa.create_engine(parse_url(url), poolclass=sa.NullPool).connect() as db:
        rows = db.execute(log.select().filter_by(code=table.code).order_by(log.c.seq)).all()
    if [row.seq for row in rows] != list(range(1, len(rows) + 1)):
        yield "the log has a gap"
    stored = {(row.action_id.partition("/")[2], row.seq) for row in rows if row.action_id}
    if lost := table.acknowledged.items() - stored:
        yield f"{len(lost)} acknowledged actions are not in the log at their seq"
    if extra := stored - table.acknowledged.items():
        yield f"{len(extra)} actions in the log were never acknowledged there"
    seen = list(reversed(table.winners.items()))
    for history in table.histories:
        if (listed := [(game["game_id"], game["winners"]) for game in history]) != seen:
            stored_game, seen_game = next(pair for pair in zip_longest(listed, seen) if pair[0] != pair[1])
            yield f"a history has {stored_game} where the players saw {seen_game}"
    if table.histories and (totals := _totals(table.histories[0])) != (standings := _standings(table)):
        yield f"the standings have {standings} games and wins, where the games add up to {totals}"


def _totals(history: list[Json]) -> dict[str, tuple[int, int]]:
    """Each credited person's games and wins."""
    totals: dict[str, tuple[int, int]] = {}
    for game in history:
        for seat, name in enumerate(game["names"]):
            if game["counts"] and not game["seats"][seat]["bot"]:
                games, wins = totals.get(name, (0, 0))
                totals[name] = games + 1, wins + (seat in game["winners"])
    return totals


def _standings(table: Table) -> dict[str, tuple[int, int]]:
    return {line["name"]: (line["games"], line["wins"]) for line in table.standings}
