"""What the clients were told, against what the database holds at the end."""

from collections.abc import Iterator

import sqlalchemy as sa
from players import Table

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
