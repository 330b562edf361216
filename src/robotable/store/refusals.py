"""The replies to a table's latest refused actions, so that a repeated id is refused again."""

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql

from robotable.store.schema import refusals

_FIND = sa.select(refusals.c.reply).filter_by(
    code=sa.bindparam("code"), seat=sa.bindparam("seat"), action_id=sa.bindparam("action_id")
)


def find_refusal(code: str, seat: int, action_id: str, db: sa.Connection) -> str | None:
    reply: str | None = db.scalar(_FIND, {"code": code, "seat": seat, "action_id": action_id})
    return reply


def write_refusal(code: str, seat: int, action_id: str, reply: str, most: int, db: sa.Connection) -> None:
    if find_refusal(code, seat, action_id, db) is not None:
        return
    # Numbered rather than timed, since a clock may be set back.
    number = (db.scalar(sa.select(sa.func.max(refusals.c.at)).filter_by(code=code)) or 0) + 1
    shared = db.dialect.name == "postgresql"  # Another server may be refusing the same action.
    insert = postgresql.insert(refusals).on_conflict_do_nothing() if shared else refusals.insert()
    db.execute(insert, {"code": code, "seat": seat, "action_id": action_id, "reply": reply, "at": number})
    db.execute(refusals.delete().where(refusals.c.code == code, refusals.c.at <= number - most))
