"""A race at the prompt: the table's own rules, without its clocks."""

from collections.abc import Mapping, Sequence, Sized
from dataclasses import fields
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, SupportsIndex, cast, overload

from pydantic import TypeAdapter
from pydantic_core import to_json, to_jsonable_python

from robotable.core.errors import BadInput, Refusal, require_known
from robotable.core.game import DEFAULT_LEVEL, Step
from robotable.core.plain import checked_action, plain_events, plain_view
from robotable.core.randomness import Dice, checked_seed
from robotable.core.reading import checked
from robotable.rally.board.cards import KINDS, REGISTERS
from robotable.rally.board.course import Course
from robotable.rally.board.drawing import DrawnRobot, draw_course
from robotable.rally.board.svg import course_svg
from robotable.rally.courses import shipped_courses
from robotable.rally.engine.actions import TableOptions
from robotable.rally.game import FEWEST_ROBOTS, Rally
from robotable.rally.history import History, answered
from robotable.rally.holdem.pencils import planned_route
from robotable.rally.option_cards.secrecy import known_to
from robotable.rally.variants import rules_for
from robotable.rally.views import dicts
from robotable.rally.views.legal import legal_actions
from robotable.rally.views.race_views import PublicView
from robotable.rally.views.resampling.sampler import Sampler
from robotable.rally.views.values import ReadableView, with_cards

_OWN_COURSE = "own"
_CROWDS, _ROOMY_COURSE = range(9, 13), "rush-hour"  # The usual course has only eight docks.


def _typed(course: Course) -> Course:
    """A course built by hand may have "E" for `Direction.E`, and lists for tuples."""
    return checked(TypeAdapter(Course), {part.name: getattr(course, part.name) for part in fields(course)})


def start(
    players: int = 2, *, seed: int | str | None = None, course: Course | str | None = None, **options: Any
) -> "Race":
    """A race at its first deal, with seats 0, 1 and so on. The same seed and actions give the same race.

    `course` is a `Course` or the id of a shipped one. `options` are a table's, such as `variant="holdem"`.
    """
    game = Rally({_OWN_COURSE: _typed(course)} if isinstance(course, Course) else shipped_courses())
    for name in options:
        require_known("option", name, TableOptions.model_fields)
    racing = not options.get("team_game")  # A team game says for itself what it needs.
    if racing and isinstance(course, Course) and (len(course.docks) < FEWEST_ROBOTS or not course.flags):
        raise BadInput(f"a race needs a flag and {FEWEST_ROBOTS} docks, and the course is {course!r}")
    if course is None and players in _CROWDS:
        course = _ROOMY_COURSE
    if course is not None:
        options["course"] = _OWN_COURSE if isinstance(course, Course) else course
    chosen = game.options(options)
    fewest, most = game.table_size(chosen)
    if not isinstance(players, SupportsIndex) or not fewest <= players <= most:
        raise BadInput(
            f"players is {players!r}, and with this course and options a race seats {fewest} to {most}"
        )
    try:
        return Race(game, game.start(chosen, range(players), checked_seed(seed), 0.0))
    except Refusal as uneven:
        raise BadInput(uneven.message) from None


def from_view(view: Mapping[str, Any], seat: int, *, seed: int | str | None = None) -> "Race":
    """A race of which `view` is this seat's view, to search on the real rules. It may be in any phase.

    What the view hides is drawn at random: rivals' hands, programs, face-down cards and trumps, and the
    decks. The same view and seed give the same race.
    """
    state = Sampler(view, seat).race(checked_seed(seed))
    return Race(Rally(shipped_courses()), Step(state))


class Race:
    """One moment of a race, made by `start` or `from_view`. It never changes: `step` gives the next one.

    It holds every secret, the coming deals too. Give a player `view(seat)`, and never the race.
    """

    def __init__(self, game: Rally, step: Step[Any], history: History | None = None) -> None:
        self._game, self._state, self._events = game, step.state, step.events
        self._history = history or History(step)
        self._wait = game.waiting(step.state)

    @cached_property
    def _public(self) -> PublicView:
        return self._game.public_view(self._state)

    def _own(self, seat: int) -> object:
        return self._game.private_view(self._state, seat)

    @property
    def course(self) -> Course:
        """The course as it lies now."""
        return self._public.course

    @property
    def turn(self) -> int:
        """From 1."""
        return int(self._state.turn)

    @property
    def phase(self) -> str:
        """What is being asked, such as `"programming"`; at the end `"finished"`."""
        return self._public.phase

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that have yet to answer, in any order."""
        return self._wait.seats if self._wait else ()

    @property
    def over(self) -> bool:
        """Whether someone has won, or no robot is left."""
        return self._wait is None

    @property
    def winners(self) -> tuple[int, ...]:
        """Seats. Empty until someone wins, and if every robot is lost."""
        return self._public.winners

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each team. Empty unless it is a team game."""
        return self._public.teams

    @property
    def events(self) -> list[dicts.PublicEvent]:
        """The public events of the step that led here."""
        return cast(list[dicts.PublicEvent], with_cards(plain_events(self._events)))

    @overload
    def view(self, seat: int) -> dicts.PlayerView: ...
    @overload
    def view(self, seat: None = None) -> dicts.PublicView: ...
    def view(self, seat: int | None = None) -> dicts.PublicView:
        """What this seat may know, or without one what anyone may, as a live table would send it."""
        own = None if seat is None else self._own(self._seat(seat))
        return cast(dicts.PublicView, ReadableView(with_cards(plain_view(self._public, own))))

    def legal_actions(self, seat: int | None = None) -> Sequence[dicts.Action]:
        """Every answer that this seat may give; by default the first seat that is awaited."""
        if seat is None and self.over:
            return []
        seat = self._seat(seat)
        return legal_actions(self.view(seat), seat)

    def step(self, action: Mapping[str, Any], seat: int | None = None) -> "Race":
        """The race after this seat's action, at the next question. The seat is the first awaited, by default.

        Raises `BadInput` if the action is malformed, and `Refusal` if the rules forbid it.
        """
        return self._after([checked_action(self._game, action)], self._seat(seat))

    def step_bot(self, level: str = DEFAULT_LEVEL, seat: int | None = None) -> "Race":
        """As `step`, with the answer of a table's bot: `random`, or from `easy` to `expert`."""
        game, seat = self._game, self._seat(seat)
        require_known("bot", level, game.bots)
        if self._wait is None or seat not in self._wait.seats:
            raise Refusal("not_asked", f"The race is not waiting for seat {seat}.")
        dice = Dice(self._state.setup.seed, "bot", self._wait.key, seat)
        decision = game.bots[level](self._public, self._own(seat), seat, dice)
        return self._after(decision.actions, seat)

    def forecast(
        self, program: Mapping[str, Any] | Sequence[int | None] | None = None, seat: int | None = None
    ) -> list[dicts.Ghost]:
        """Where a program leads if no rival interferes: a step for each register, the last being its end.

        `program` is an action, as `legal_actions` lists them, or the cards for the free registers. Those
        may be too few, and in Hold 'Em they may be flop cards. Without it, the seat's own is taken. The
        route stops early where the robot is lost or wins, or where a card is still to be chosen.
        """
        seat, state = self._seat(seat), self._state
        if program is not None:
            draft = checked_action(self._game, self._draft(program, seat))
            state = self._game.apply(state, seat, draft, 0.0).state
        route = planned_route(rules_for(state.setup.options), known_to(state, seat), seat)
        return cast(list[dicts.Ghost], with_cards(to_jsonable_python([ghost for _, ghost in route])))

    def _draft(self, program: Mapping[str, Any] | Sequence[int | None], seat: int) -> Mapping[str, Any]:
        if isinstance(program, Mapping) and program.get("type", "program") in ("program", "draft"):
            return {**program, "type": "draft"}
        free = self._state.programmable(seat)
        if isinstance(program, Mapping | str) or not isinstance(program, Sized) or len(program) > REGISTERS:
            raise BadInput(f"give a program action, or up to {REGISTERS} cards, and not {program!r:.80}")
        given = dict(zip(free if len(program) <= len(free) else range(REGISTERS), program, strict=False))
        cards, flop = [given.get(register) for register in range(REGISTERS)], self._state.flop
        return {
            "type": "draft",
            "registers": [None if card in flop else card for card in cards],
            "pencils": [card if card in flop else None for card in cards],
        }

    def replay(self, names: Sequence[str] | None = None) -> dict[str, Any]:
        """The race so far as a replay, which holds no secret. `names` are the players', by seat."""
        return self._history.replay(names)

    def save_replay(self, path: str | PathLike[str], names: Sequence[str] | None = None) -> None:
        """Write `replay` to a file, for **Open a saved replay** on a server's home page."""
        Path(path).write_bytes(to_json(self.replay(names)))

    def _seat(self, seat: int | None) -> int:
        if seat is None:
            if self._wait is None:
                raise Refusal("not_playing", "The race is over.")
            return self._wait.seats[0]
        if not isinstance(seat, SupportsIndex) or seat not in self._state.robots:
            raise BadInput(f"there is no seat {seat!r}; they run from 0 to {max(self._state.robots)}")
        return int(seat)

    def _after(self, actions: Sequence[Any], seat: int) -> "Race":
        step = answered(self._game, self._state, seat, actions)
        return Race(self._game, step, self._history.then(seat, actions))

    def _unwatched_rematch(self, seed: str) -> "Race":
        game, seats = Rally(self._game.courses, playback=False), sorted(self._state.robots)
        return Race(game, game.start(self._state.setup.options, seats, seed, 0.0))

    def _heading(self) -> str:
        if self.over:
            return f"turn {self.turn}, won by {' and '.join(f'seat {s}' for s in self.winners) or 'nobody'}"
        return f"turn {self.turn}, {self.phase}, awaiting {list(self.awaited)}"

    def _drawn_robots(self) -> list[DrawnRobot]:
        standing = (robot for robot in self._public.robots if robot.condition in ("running", "down"))
        return [(robot.at, robot.facing, str(robot.seat)) for robot in standing]

    def __eq__(self, other: object) -> bool:
        return self._state == other._state if isinstance(other, Race) else NotImplemented

    def __hash__(self) -> int:
        return hash((self._state.setup.seed, self._state.questions, *self._state.robots.values()))

    def __repr__(self) -> str:
        return f"<Race {self._public.variant} on {self.course.name!r}, {self._heading()}>"

    def __str__(self) -> str:
        view = self._public
        lines = [draw_course(self.course, self._drawn_robots()), self._heading().capitalize()]
        lines += [
            f"Seat {robot.seat}: {robot.condition} at {list(robot.at)} facing {robot.facing}, "
            f"flags {robot.flags}, damage {robot.damage}, lives {robot.lives}"
            for robot in sorted(view.robots, key=lambda robot: robot.seat)
        ]
        lines += [f"Team {team}: seats {list(seats)}" for team, seats in enumerate(view.teams)]
        lines += [
            f"Seat {robot.seat} is SuperBot" for robot in view.robots if robot.role and robot.role.superbot
        ]
        if view.flop:
            flop = ", ".join(f"{KINDS[card]} ({card})" for card in view.flop)
            lines.append(f"Flop: {flop}. Seat {view.button} has the Button")
        return "\n".join(lines)

    def _repr_svg_(self) -> str:
        return course_svg(self.course, self._drawn_robots())
