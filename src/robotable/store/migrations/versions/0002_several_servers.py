"""Servers, what they tell each other, a table's keeper, and the time from which tables age."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "robotable_servers",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "robotable_presence",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("server", sa.String(32), primary_key=True),
        sa.Column("report", sa.Text, nullable=False),
    )
    op.create_table(
        "robotable_refusals",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("action_id", sa.String(255), primary_key=True),
        sa.Column("reply", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.add_column("robotable_tables", sa.Column("keeper", sa.String(32)))
    op.add_column("robotable_heartbeat", sa.Column("kept_until", sa.Double))
    # Nothing expired before this, so what is there starts to age now.
    op.execute("UPDATE robotable_heartbeat SET kept_until = beat_at - lost")
