"""Splitting a text of drawings into puzzles: each board's rows, and its `name: value` lines."""

import re
from dataclasses import dataclass, field

from robotable.core.errors import diagnosis
from robotable.ricochet.notation.instance import several_targets

DRAWING = re.compile(r"^[^\S\n]*(\+--|┏━)", re.MULTILINE)
RULE = "must ricochet"
FLAGS = {"yes": True, "no": False, "true": True, "false": False}

_FIELD = re.compile(r"([a-z][a-z _-]*):(.*)", re.IGNORECASE)

Line = tuple[int, str]


@dataclass
class Entry:
    """The lines of one puzzle, which starts at `line`.

    `loose` holds the rules that stand between it and the next puzzle, until it is known whose they are.
    """

    line: int
    rows: list[Line] = field(default_factory=list)
    fields: dict[str, Line] = field(default_factory=dict)
    loose: list[Line] = field(default_factory=list)
    closed: bool = False

    @property
    def last(self) -> int:
        return max(number for number, _ in (*self.rows[-1:], *self.fields.values()))

    def add_field(self, name: str, value: Line) -> None:
        if name in self.fields:
            raise diagnosis(
                "drawing_line_twice", "{key} is given twice for one board", key=repr(name), line=value[0]
            )
        self.fields[name] = value


def split_entries(text: str) -> list[Entry]:
    entries: list[Entry] = []
    breaks: set[int] = set()
    for number, whole in enumerate(text.replace("\xa0", " ").split("\n"), 1):
        line = whole.strip()
        if not line or line.startswith("#"):
            breaks.add(number)
        elif row := line.lstrip("0123456789 \t").lower():  # Without the numbers of rows and columns.
            if named := _FIELD.fullmatch(line):
                name = " ".join(re.split(r"[ _-]+", named[1].strip().lower()))
                _add_field(entries, name, (number, named[2].strip()))
            else:
                _add_row(entries, (number, row))
    if len(entries) > 1 and not entries[-1].rows and "id" not in entries[-1].fields:
        raise several_targets().at(line=entries[-1].line)
    _place_rules(entries, breaks)
    return entries


def _add_row(entries: list[Entry], row: Line) -> None:
    is_rim = DRAWING.match(row[1])
    if not entries or (entries[-1].closed and is_rim):
        entries.append(Entry(row[0]))
    if entries[-1].closed or not (entries[-1].rows or is_rim):
        raise diagnosis(
            "drawing_stray_line",
            "expected a board's top rim, a line like 'target: red', or a # note",
            line=row[0],
        )
    entries[-1].rows.append(row)


def _add_field(entries: list[Entry], name: str, value: Line) -> None:
    if name not in ("id", "target", RULE):
        raise diagnosis(
            "drawing_unknown_line",
            "{key} is unknown; use 'id', 'target' or {rule}",
            key=repr(name[:40]),
            rule=repr(RULE),
            line=value[0],
        )
    # An id goes above its board. Each board has one target, so a second is the next board's.
    second_target = name == "target" and entries and name in entries[-1].fields
    if not entries or (entries[-1].rows and (name == "id" or second_target)):
        entries.append(Entry(value[0]))
    entry = entries[-1]
    entry.closed = bool(entry.rows)
    if name == RULE and entry.rows and "target" in entry.fields:
        entry.loose.append(value)
    else:
        entry.add_field(name, value)


def _place_rules(entries: list[Entry], breaks: set[int]) -> None:
    """Give each rule that stands between two puzzles to one of them. `breaks` are the blank lines and notes.

    It goes with the puzzle that it touches. If it touches both or neither, it goes with the one that has no
    other such line, and if neither has one, it is refused.
    """
    doubtful: list[tuple[Entry, Entry, Line]] = []
    for above, below in zip(entries, [*entries[1:], None], strict=False):
        for rule in above.loose:
            apart_above = not breaks.isdisjoint(range(above.last, rule[0]))
            apart_below = below and not breaks.isdisjoint(range(rule[0], below.line))
            if not below or (apart_below and not apart_above):
                above.add_field(RULE, rule)
            elif RULE in above.fields or (apart_above and not apart_below):
                below.add_field(RULE, rule)
            elif len(above.loose) > 1:
                above.add_field(RULE, rule)
            else:
                doubtful.append((above, below, rule))
    for above, below, rule in reversed(doubtful):
        starts_with_id = "id" in below.fields and below.fields["id"][0] == below.line
        if RULE in below.fields or starts_with_id:
            above.add_field(RULE, rule)
        elif FLAGS.get(rule[1].lower()) is not False:  # "No" is the default, so it changes neither.
            raise diagnosis(
                "drawing_rule_ambiguous",
                "{rule} could be meant for the board above or the one below; put a blank line "
                "between it and the board that it is not for",
                rule=repr(RULE),
                line=rule[0],
            )
