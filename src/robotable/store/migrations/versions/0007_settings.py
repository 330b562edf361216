"""A table's seats and options move out of its snapshot, into a row of their own."""

import sqlalchemy as sa
from alembic import op

from robotable.store.migrations.old_snapshots import split_snapshot

revision = "0007"
down_revision = "0006"

_PAGE = 200  # Snapshots in memory at a time.


def upgrade() -> None:
    settings = op.create_table(
        "robotable_settings",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("settings", sa.Text, nullable=False),
    )
    tables = sa.table("robotable_tables", sa.column("code"), sa.column("snapshot"))
    db, code = op.get_bind(), ""
    while rows := db.execute(
        tables.select().where(tables.c.code > code).order_by(tables.c.code).limit(_PAGE)
    ).all():
        for code, snapshot in rows:
            moved, rest = split_snapshot(snapshot)
            db.execute(settings.insert().values(code=code, settings=moved))
            db.execute(tables.update().filter_by(code=code).values(snapshot=rest))
