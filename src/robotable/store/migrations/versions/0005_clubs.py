"""Clubs: their members, seasons, standings and shared items, and the links that organisers give."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "robotable_clubs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("organiser", sa.String(32), nullable=False),
        sa.Column("invite", sa.String(64), nullable=False),
        sa.Column("season", sa.Integer, nullable=False),
    )
    op.create_table(
        "robotable_members",
        sa.Column("club", sa.String(32), primary_key=True),
        sa.Column("player", sa.String(32), primary_key=True, index=True),
        sa.Column("joined_at", sa.Double, nullable=False),
    )
    op.create_table(
        "robotable_seasons",
        sa.Column("club", sa.String(32), primary_key=True),
        sa.Column("season", sa.Integer, primary_key=True),
        sa.Column("started_at", sa.Double, nullable=False),
    )
    op.create_table(
        "robotable_standings",
        sa.Column("club", sa.String(32), primary_key=True),
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("season", sa.Integer, primary_key=True),
        sa.Column("player", sa.String(32), primary_key=True, index=True),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
    )
    op.create_table(
        "robotable_progress",
        sa.Column("club", sa.String(32), primary_key=True),
        sa.Column("player", sa.String(32), primary_key=True, index=True),
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("rating", sa.Integer),
        sa.Column("level", sa.Integer),
    )
    op.create_table(
        "robotable_shared_items",
        sa.Column("club", sa.String(32), primary_key=True),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("player", sa.String(32), nullable=False, index=True),
        sa.Column("name", sa.String(64), nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("shared_at", sa.Double, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "robotable_recoveries",
        sa.Column("player", sa.String(32), primary_key=True),
        sa.Column("club", sa.String(32), primary_key=True, index=True),
        sa.Column("club_name", sa.Text, nullable=False),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.Column("hash", sa.String(64), index=True),
        sa.Column("key_id", sa.String(32)),
        sa.Column("opened_at", sa.Double),
        sa.Column("seen", sa.Boolean, nullable=False),
    )
    op.add_column("robotable_results", sa.Column("season", sa.Integer))
    op.add_column("robotable_seats", sa.Column("club", sa.String(32)))
    op.create_index("robotable_seats_club", "robotable_seats", ["club", "since"])
    op.create_index("robotable_belongings_list", "robotable_belongings", ["player", "name", "revision"])
