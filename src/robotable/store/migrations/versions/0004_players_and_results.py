"""Players, their keys, seats and belongings, and the results of games, those already finished among them."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_GAMES = sa.text("""
    SELECT id, game, names FROM robotable_games WHERE names IS NOT NULL AND id > :after ORDER BY id LIMIT 500
""")
_LOG = sa.text("SELECT seq, events FROM robotable_log WHERE game_id = :id AND events LIKE '%finished%'")


def upgrade() -> None:
    op.create_table(
        "robotable_players",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("robot", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double, index=True),
        sa.Column("revision", sa.Integer, nullable=False),
    )
    op.create_table(
        "robotable_player_keys",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("player", sa.String(32), nullable=False, index=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "robotable_seats",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("player", sa.String(32), nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("since", sa.Double, nullable=False),
    )
    op.create_index("robotable_seats_player", "robotable_seats", ["player", "status", "since"])
    op.create_table(
        "robotable_belongings",
        sa.Column("player", sa.String(32), primary_key=True),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.String(64), nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
    )
    results = op.create_table(
        "robotable_results",
        sa.Column("game_id", sa.String(32), primary_key=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("finished_at", sa.Double),
        sa.Column("club", sa.String(32)),
        sa.Column("counts", sa.Boolean, nullable=False),
    )
    op.create_index("robotable_results_club", "robotable_results", ["club", "finished_at"])
    places = op.create_table(
        "robotable_places",
        sa.Column("game_id", sa.String(32), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("robot", sa.Integer),
        sa.Column("player", sa.String(32)),
        sa.Column("place", sa.Integer),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("team", sa.Integer),
        sa.Column("bot", sa.Boolean, nullable=False),
        sa.Column("figures", sa.Text, nullable=False),
        sa.Column("listed_at", sa.Double),
    )
    op.create_index("robotable_places_player", "robotable_places", ["player", "listed_at", "game_id"])
    _add_earlier_results(op.get_bind(), results, places)


def _add_earlier_results(db: sa.Connection, results: sa.Table, places: sa.Table) -> None:
    """From each game's `finished` event. No date was stored, nor who was a bot."""
    after = ""
    while games := db.execute(_GAMES, {"after": after}).all():
        for game in games:
            for row in db.execute(_LOG, {"id": game.id}).all():
                events = (told["event"] for told in json.loads(row.events))
                if end := next((event for event in events if event["type"] == "finished"), None):
                    result = {"game_id": game.id, "game": game.game, "seq": row.seq}
                    db.execute(results.insert(), {**result, "options": "{}", "counts": False})
                    seats = _seats(json.loads(game.names), end["winners"], end["standings"])
                    db.execute(places.insert(), [{"game_id": game.id, **seat} for seat in seats])
                    break
        after = games[-1].id


def _seats(names: list[str], winners: list[int], standings: list[int]) -> list[dict[str, object]]:
    place = {seat: 1 if seat in winners else number for number, seat in enumerate(standings, 1)}
    return [
        {"seat": n, "name": name, "place": place.get(n), "won": n in winners, "bot": False, "figures": "{}"}
        for n, name in enumerate(names)
    ]
