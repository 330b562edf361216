"""The level at which a game leaves a player, and the keys that devices have lost."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("robotable_places", sa.Column("level", sa.Integer))
    has_level = sa.text("level IS NOT NULL")
    op.create_index(
        "robotable_places_level",
        "robotable_places",
        ["player", "listed_at"],
        sqlite_where=has_level,
        postgresql_where=has_level,
    )
    op.create_table(
        "robotable_ended_keys",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("ended_at", sa.Double, nullable=False, index=True),
    )
