"""How a library's race came to be: where it began, and every answer since."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from robotable.core.errors import BadInput
from robotable.core.game import Event, Finished, Step
from robotable.core.plain import Data, plain_events
from robotable.core.replay_format import FORMAT, VERSION
from robotable.rally.engine.actions import Action
from robotable.rally.engine.events import Shift, Started, TurnBegan
from robotable.rally.engine.referee import robot_views
from robotable.rally.engine.state import RaceState
from robotable.rally.game import Rally
from robotable.rally.variants import rules_for, switches
from robotable.rally.variants.results import standings, winners

_LONGEST_NAME = 40


def answered(game: Rally, state: RaceState, seat: int, actions: Sequence[Action]) -> Step[RaceState]:
    """A seat's actions, taken at the moment when the question opens."""
    step, now = Step(state), state.question.opens if state.question else 0.0
    for action in actions:
        after = game.apply(step.state, seat, action, now)
        step = Step(after.state, step.events + after.events)
    return step


def _key_frames(race: RaceState) -> tuple[Event, ...]:
    """The opening of a replay that begins in mid-race."""
    options, robots = race.setup.options, robot_views(race)
    rules = rules_for(options)
    moves = rules.flags_move or rules.boards_turn
    shift = Shift(race.course.flags, race.layout.floor(race.setup.course)) if moves else None
    # A replay's first course must be a valid one, on which no flag has fallen or shares a cell.
    flags = (flag for flag in dict.fromkeys(race.course.flags) if not race.course.deadly(flag))
    course = race.course.with_flags(tuple(flags))
    return (
        Started(course, options.variant, robots, switches(options), rules.contest.homes(race)),
        TurnBegan(race.turn, robots, race.flop, race.button, shift),
    )


def _checked_names(names: Sequence[str] | None, seats: int) -> list[str]:
    if names is None:
        return [f"Seat {seat}" for seat in range(seats)]
    if not isinstance(names, list | tuple) or len(names) != seats:
        raise BadInput(f"names is {names!r:.80}; give a list of {seats}, one for each seat")
    for name in names:
        if not isinstance(name, str) or not 1 <= len(name.strip()) <= _LONGEST_NAME or not name.isprintable():
            raise BadInput(f"the name is {name!r:.80}; give one line of 1 to {_LONGEST_NAME} characters")
    return list(names)


@dataclass(frozen=True)
class History:
    """Answers are kept and not events, so that a search pays almost nothing for it."""

    first: Step[RaceState]
    answers: tuple[tuple[int, tuple[Action, ...]], ...] = ()

    def then(self, seat: int, actions: Sequence[Action]) -> "History":
        return History(self.first, (*self.answers, (seat, tuple(actions))))

    def steps(self) -> Iterator[Step[RaceState]]:
        """The race played again, with all its events."""
        game, step = Rally({}), self.first
        yield step
        for seat, actions in self.answers:
            yield (step := answered(game, step.state, seat, actions))

    def replay(self, names: Sequence[str] | None) -> Data:
        race = self.first.state
        names = _checked_names(names, max(race.robots) + 1)
        events = [] if self.first.events else [*_key_frames(race)]
        for step in self.steps():
            race = step.state
            events += step.events
        if not any(isinstance(event, Finished) for event in events):
            events.append(Finished(winners(race), standings(race), stopped=race.question is not None))
        told = plain_events(events)
        return {"format": FORMAT, "version": VERSION, "game": Rally.name, "names": names, "events": told}
