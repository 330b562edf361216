"""An index of the games that have not finished."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    unfinished = sa.text("names IS NULL")
    op.create_index(
        "robotable_games_unfinished",
        "robotable_games",
        ["game", "id", "code"],
        sqlite_where=unfinished,
        postgresql_where=unfinished,
    )
