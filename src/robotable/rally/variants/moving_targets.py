"""Moving Targets (V7): belts carry the flags."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from robotable.core.grid import Cell
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.course import Course
from robotable.rally.board.floor import carried
from robotable.rally.board.layout import PRINTED, Layout
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.state import RaceState
from robotable.rally.engine.step_hooks import after, before
from robotable.rally.variants.course_changes import shift
from robotable.rally.variants.flag_paths import catch, set_out

# For each flag, where it lies at the end of each register. None is for one that has fallen.
Routes = tuple[tuple[Cell | None, ...], ...]


def first_cells(course: Course) -> tuple[Cell, ...]:
    """Where the flags start. Most courses keep theirs off the belts, where the variant would do nothing."""
    if any(flag in course.belt_exits for flag in course.flags):
        return course.flags
    return set_out(course, PRINTED.floor(course))


def _set_up(referee: Referee) -> None:
    setup = referee.race.setup
    referee.set(setup=replace(setup, course=replace(setup.course, flags=first_cells(setup.course))))


def _at_phase_start(printed: Course, layout: Layout) -> Layout:
    """Put a flag back on its first cell if it has fallen, or is heading where nobody can touch it."""
    if not layout.flags:
        return layout
    layout = layout.restored(printed)
    floor, places = layout.floor(printed), zip(printed.flags, layout.flags, strict=True)
    return replace(layout, flags=tuple(at if catch(floor, home, at) else home for home, at in places))


def _carried(printed: Course, layout: Layout, *, express: bool) -> Layout:
    floor, cells = layout.floor(printed), layout.cells(printed)
    exits = floor.express_exits if express else floor.belt_exits
    flags = tuple(
        carried(floor, exits, at)
        if at in exits and index not in layout.fallen and (at != home or catch(floor, home, at))
        else at
        for index, (home, at) in enumerate(zip(printed.flags, cells, strict=True))
    )
    if flags == cells:
        return layout
    return replace(layout, flags=flags, fallen=tuple(i for i, at in enumerate(flags) if floor.deadly(at)))


def _ridden(printed: Course, layout: Layout) -> Layout:
    return _carried(printed, _carried(printed, layout, express=True), express=False)


def riding(printed: Course) -> int:
    """How many flags the belts move from these cells. The others never move, unless a board turns."""
    ends = _ridden(printed, PRINTED).cells(printed)
    return sum(end != flag for end, flag in zip(ends, printed.flags, strict=True))


def _layouts(race: RaceState, first: int) -> Iterator[Layout]:
    """The layout while the cards run, in each register from `first` on, if no board turns."""
    printed, layout = race.setup.course, race.layout
    for register in range(first, REGISTERS):
        if register != race.register:
            layout = _at_phase_start(printed, layout)
        yield layout
        layout = _ridden(printed, layout)


def routes(race: RaceState) -> Routes:
    """Each flag's path in this turn, or in clean-up the next. Past registers show it where it is now."""
    if not race.setup.options.moving_targets:
        return ()
    printed, first = race.setup.course, 0 if race.register == REGISTERS else race.next_floor
    ends = [*[race.layout] * first, *(_ridden(printed, layout) for layout in _layouts(race, first))]
    return tuple(
        tuple(None if index in end.fallen else end.cells(printed)[index] for end in ends)
        for index in range(len(printed.flags))
    )


def _carry(referee: Referee, *, express: bool) -> None:
    """Move the flags. The belts' own beat shows it, so that a flag and a robot on it move as one."""
    referee.set(layout=_carried(referee.race.setup.course, referee.race.layout, express=express))


def _bring_back(referee: Referee) -> None:
    shift(referee, _at_phase_start(referee.race.setup.course, referee.race.layout), "flags_back")


def _bring_back_fallen(referee: Referee) -> None:
    """Put fallen flags back in clean-up, so that players program for the flags that will be there."""
    if referee.race.layout.fallen:
        shift(referee, referee.race.layout.restored(referee.race.setup.course), "flags_back")


def unit(rules: Rules, _: TableOptions) -> Rules:
    rules = after(rules, "set_up", _set_up)
    rules = before(rules, "express", partial(_carry, express=True), previewed=True)
    rules = before(rules, "belts", partial(_carry, express=False), previewed=True)
    rules = after(before(rules, "register", _bring_back), "sites", _bring_back_fallen)
    return replace(rules, flags_move=True, coming_layouts=_layouts)
