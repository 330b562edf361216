"""What tells whose a seat was in a finished game, and that game's log with each row's `seq`."""

from dataclasses import dataclass

import sqlalchemy as sa

from robotable.store.schema import games, log, places, results, settings

Row = tuple[int, str]  # A `seq`, and its events.


@dataclass(frozen=True)
class Seating:
    last_seq: int  # Of the commit that finished the game.
    players: dict[int, str]  # By seat, as the game ended.
    robots: tuple[int | None, ...]  # Likewise.
    settings: str  # Of its table, as they are now.
    notices: list[Row]  # The table's rows with a notice, since the game began.


def seating_of(game_id: str, db: sa.Connection) -> Seating | None:
    code = db.scalar(sa.select(games.c.code).filter_by(id=game_id))
    # Read before the notices, so that they cover every change of hands that it shows.
    table = db.scalar(sa.select(settings.c.settings).filter_by(code=code))
    first = db.scalar(sa.select(sa.func.min(log.c.seq)).filter_by(game_id=game_id))
    last = db.scalar(sa.select(results.c.seq).filter_by(game_id=game_id))
    if table is None or first is None or last is None:
        return None
    seats = db.execute(places.select().filter_by(game_id=game_id).order_by(places.c.seat)).all()
    players = {row.seat: row.player for row in seats if row.player and row.place}
    since = log.c.code == code, log.c.seq >= first, log.c.events.contains('"notice"')
    notices = db.execute(sa.select(log.c.seq, log.c.events).where(*since))
    return Seating(last, players, tuple(row.robot for row in seats), table, list(notices))


def rows_of(game_id: str, db: sa.Connection) -> list[Row]:
    query = sa.select(log.c.seq, log.c.events).filter_by(game_id=game_id).order_by(log.c.seq)
    return list(db.execute(query.where(log.c.events != "[]")))
