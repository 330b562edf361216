"""A club's results as CSV: one row for each seat of each game."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from robotable.store.results import Result

# It begins with a byte order mark, without which Excel does not read UTF-8.
HEADER = "\ufefffinished_at,season,game,game_id,counts,name,player,place,won,team,bot,level\r\n"
# Where a spreadsheet would begin a formula. In many countries Excel splits cells at semicolons.
_FORMULA = re.compile('(^|;)(?=[\\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])')


def _as_text(name: str) -> str:
    return _FORMULA.sub(r"\1'", name)


def _rows(result: Result, members: set[str]) -> Iterator[tuple[object, ...]]:
    finished_at = datetime.fromtimestamp(result.finished_at or 0, UTC).strftime("%Y-%m-%d %H:%M:%S")
    game = finished_at, result.season, result.game, result.game_id, int(result.counts)
    for each in sorted((each for each in result.places if each.place), key=lambda each: each.place or 0):
        player = each.player if each.player in members else None
        outcome = each.place, int(each.won), each.team, int(each.bot), each.figures.get("level")
        yield *game, _as_text(each.name), player, *outcome


def csv_rows(results: Iterable[Result], members: set[str]) -> str:
    """Only these players' ids are given: a guest has told the club nothing but a name."""
    text = io.StringIO()
    csv.writer(text).writerows(row for result in results for row in _rows(result, members))
    return text.getvalue()
