"""Tables, games, their log and the heartbeat."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "robotable_tables",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_table(
        "robotable_games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(16), nullable=False, index=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("names", sa.Text),
    )
    op.create_table(
        "robotable_log",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("game_id", sa.String(32), index=True),
        sa.Column("seat", sa.Integer),
        sa.Column("action_id", sa.String(255)),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("events", sa.Text, nullable=False),
        sa.UniqueConstraint("code", "seat", "action_id", name="robotable_log_action"),
    )
    heartbeat = op.create_table(
        "robotable_heartbeat",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("beat_at", sa.Double, nullable=False),
        sa.Column("lost", sa.Double, nullable=False),
    )
    op.bulk_insert(heartbeat, [{"id": 1, "beat_at": 0.0, "lost": 0.0}])
