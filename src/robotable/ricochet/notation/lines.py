"""Puzzles of one line each: board codes, alone or in links, and DriftingDroids' game IDs and dumps."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from robotable.core.errors import BadInput, diagnosis
from robotable.core.markdown import without_comments
from robotable.ricochet.notation.code import CODE, from_code
from robotable.ricochet.notation.driftingdroids import GAME_ID, from_game_id
from robotable.ricochet.notation.dump import DUMP, from_dump, unwrapped
from robotable.ricochet.puzzle import Puzzle

_WRAPPING = " \t\"'`<>,"  # What comes along from a chat, a spreadsheet or a shell that keeps quotes.


def holds_puzzle(line: str) -> bool:
    """Whether the line is meant as a puzzle, be it well formed or not."""
    line = line.strip(_WRAPPING)
    return bool(CODE.search(unquote(line)) or GAME_ID.fullmatch(line) or DUMP.search(line))


def stands_for_puzzle(name: str) -> bool:
    """Whether a name is a code, link, game ID or dump, rather than a path that happens to contain one."""
    return holds_puzzle(name) and ("://" in name or not re.search(r"^[^#?!]*\.\w+$", name))


def read_lines(text: str) -> Iterator[Puzzle]:
    for number, line in enumerate(unwrapped(without_comments(text)).split("\n"), 1):
        if line.strip():
            try:
                yield from _read_line(line.strip(_WRAPPING))
            except BadInput as error:
                raise error.at(line=number) from None


def _read_line(line: str) -> Iterable[Puzzle]:
    if DUMP.search(line):
        return map(from_dump, DUMP.finditer(line))
    if GAME_ID.fullmatch(line):
        return [from_game_id(line)]
    if codes := CODE.findall(unquote(line)):
        return [from_code(version, digits) for version, digits in codes]
    raise diagnosis("not_a_code", "expected a board code or a game ID, or a DriftingDroids dump")
