"""The manual's page of limits: limits_page.md, filled in with the values that the code uses."""

import re
from pathlib import Path
from string import Formatter

from robotable.cli.files import MAX_FILE_MB
from robotable.cli.games.course_flag import MAX_COURSE_MB
from robotable.core import lanes
from robotable.core.fields import MAX_SEATS
from robotable.core.reading import MAX_NESTING
from robotable.players.accounts import MOST_KEYS
from robotable.players.club_tables import MOST_OPEN_TABLES
from robotable.players.clubs import MOST_CLUBS, MOST_MEMBERS, MOST_SEASONS, MOST_SHARED, MOST_SHARED_SIZE
from robotable.players.history import MOST_CURRENT_TABLES
from robotable.rally.board.course import MAX_SIDE as MAX_COURSE_SIDE
from robotable.rally.engine.actions import MAX_COURSE_FILE
from robotable.ricochet.board import MAX_SIDE as MAX_BOARD_SIDE
from robotable.ricochet.game import optimum
from robotable.ricochet.game.actions import MAX_FILE
from robotable.ricochet.game.state_machine import MOST_PLAYERS
from robotable.ricochet.notation.dump import MAX_INFLATED
from robotable.ricochet.notation.recognition import MAX_SET
from robotable.server import limits
from robotable.server.connection_limits import WINDOWS_SOCKETS
from robotable.server.games.rally.editor import MAX_DRAFT
from robotable.server.games.ricochet.files import MAX_SET_BYTES
from robotable.tables.actions import Envelope
from robotable.tables.listeners import OUTBOX
from robotable.tables.names import MAX_NAME
from robotable.tables.table_manager import CODE_LENGTH, CODE_LETTERS, MOST_TABLES

TEMPLATE = Path(__file__).with_suffix(".md")

_CODES = len(CODE_LETTERS) ** CODE_LENGTH
_GUESSES_A_DAY = limits.GUESSES.burst + limits.GUESSES.per_second * 24 * 60 * 60

VALUES = {
    **{name: value for name, value in vars(limits).items() if name.isupper() and name not in ("KB", "MB")},
    # These belong to a game, a format or one mechanism, and are defined with it.
    "MAX_ACTION_ID": Envelope.model_json_schema()["properties"]["id"]["maxLength"],
    "MAX_BOARD_SIDE": MAX_BOARD_SIDE,
    "MAX_COURSE_FILE": MAX_COURSE_FILE,
    "MAX_COURSE_MB": MAX_COURSE_MB,
    "MAX_COURSE_SIDE": MAX_COURSE_SIDE,
    "MAX_DRAFT": MAX_DRAFT,
    "MAX_FILE": MAX_FILE,
    "MAX_INFLATED": MAX_INFLATED,
    "MAX_SET": MAX_SET,
    "MAX_SET_BYTES": MAX_SET_BYTES,
    "MAX_FILE_MB": MAX_FILE_MB,
    "MAX_NAME": MAX_NAME,
    "MAX_NESTING": MAX_NESTING,
    "MAX_SEATS": MAX_SEATS,
    "MOST_CLUBS": MOST_CLUBS,
    "MOST_MEMBERS": MOST_MEMBERS,
    "MOST_OPEN_TABLES": MOST_OPEN_TABLES,
    "MOST_SEASONS": MOST_SEASONS,
    "MOST_SHARED": MOST_SHARED,
    "MOST_SHARED_SIZE": MOST_SHARED_SIZE,
    "MOST_CURRENT_TABLES": MOST_CURRENT_TABLES,
    "MOST_KEYS": MOST_KEYS,
    "MOST_PLAYERS": MOST_PLAYERS,
    "MOST_TABLES": MOST_TABLES,
    "OUTBOX": OUTBOX,
    "SEARCH_MEGABYTES": optimum.MEMORY_LIMIT,
    "SEARCH_SECONDS": optimum.TIME_LIMIT,
    "WINDOWS_SOCKETS": WINDOWS_SOCKETS,
    "lanes": lanes,
    # These follow from the others.
    "millions_of_codes": _CODES / 1e6,
    "guesses_a_day": int(round(_GUESSES_A_DAY, -2)),
    "days_to_guess": int(round(_CODES / _GUESSES_A_DAY, -1)),
}


class _Figures(Formatter):
    """Numbers get commas, and `{NAME:size}` is a number of bytes in KB or MB."""

    def format_field(self, value: float, format_spec: str) -> str:
        if format_spec == "size":
            return f"{value / limits.MB:g} MB" if value >= limits.MB else f"{value / limits.KB:g} KB"
        return format(value, format_spec or ",")


def page() -> str:
    template = TEMPLATE.read_text("utf-8")
    if unstated := VALUES.keys() - set(re.findall(r"\{(\w+)", template)):
        raise ValueError(f"{TEMPLATE.name} does not state {', '.join(sorted(unstated))}")
    return _Figures().format(template, **VALUES)
