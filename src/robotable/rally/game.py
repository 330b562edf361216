"""RoboRally as a table plays it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from robotable.core.errors import BadInput, Refusal
from robotable.core.game import Fact, Job, Joined, Left, MoreTime, Presence, Step, Wait
from robotable.core.randomness import Dice
from robotable.core.reading import checked
from robotable.rally.board.cards import DECK
from robotable.rally.board.course import Course
from robotable.rally.board.robot import LIVES, Robot
from robotable.rally.bots.levels import LEVELS
from robotable.rally.courses import hosted_course, hosted_docks, team_courses
from robotable.rally.engine import absence, old_formats, timeouts
from robotable.rally.engine.actions import Action, TableOptions
from robotable.rally.engine.contest import Contest
from robotable.rally.engine.events import PublicEvent, Started
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import PlayerState, RaceState, Setup, Task
from robotable.rally.option_cards.deck import CARDS
from robotable.rally.simulator import compiling_job
from robotable.rally.turn import leaving
from robotable.rally.variants import VARIANTS, check_combination, contest_of, referee_for, results, switches
from robotable.rally.views import race_views
from robotable.rally.wire_types import WIRE_TYPES

FEWEST_ROBOTS = 2
CROWD = 5  # From this many players, the table may agree on a fourth life (R3).

_OPTIONS = TypeAdapter(TableOptions)


def _run(referee: Referee, before: RaceState) -> Step[RaceState]:
    """Play on to the next question, whose clock depends on who is away."""
    step = timeouts.play_on(referee)
    return Step(absence.follow(before, step.state, referee.now), step.events)


def _hosted(contest: Contest, text: str) -> Course:
    return contest.set_out(hosted_course(text, draft=contest.takes_drafts))


class Rally:
    name = "rally"
    chapter = "turn"
    late_joiners = False
    states = TypeAdapter(RaceState)
    actions: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="type")])
    public_events = TypeAdapter(list[Annotated[PublicEvent, Field(discriminator="type")]])
    wire_types = WIRE_TYPES
    bots = LEVELS
    placings = staticmethod(results.placings)
    public_view = staticmethod(race_views.public_view)
    private_view = staticmethod(race_views.private_view)

    def __init__(self, courses: Mapping[str, Course], *, playback: bool = True) -> None:
        """Without `playback`, actions tell no beats, which is quicker where nobody watches."""
        self.courses = courses
        self._playback = playback

    @property
    def warm_up(self) -> Job | None:
        return compiling_job()

    def course(self, options: TableOptions) -> Course:
        """The course as it is set up for the table's game. Raises `BadInput` if it cannot serve."""
        contest = contest_of(options)
        if options.course_file is not None:
            return _hosted(contest, options.course_file)
        course = self.courses.get(options.course) or team_courses().get(options.course)
        if course is None:
            cause = f"course: there is no {options.course!r}; choose from {', '.join(self.courses)}"
            raise BadInput(cause, case="no_course")
        return contest.set_out(course)

    def options(self, given: object) -> TableOptions:
        options = checked(_OPTIONS, given)
        check_combination(options)
        fewest, most = self.table_size(options)
        if fewest > most:
            cause = f"lives: a fourth life needs {CROWD} players, and this course has {most} docks"
            raise BadInput(cause, case="fourth_life", fewest=CROWD, docks=most)
        return options

    def table_size(self, options: TableOptions) -> tuple[int, int]:
        contest, text = contest_of(options), options.course_file
        if text is None:
            docks = len(contest.starts(self.course(options)))
        else:
            docks = hosted_docks(
                text, type(contest).__name__, lambda: len(contest.starts(_hosted(contest, text)))
            )
        fewest = CROWD if options.lives > LIVES else FEWEST_ROBOTS
        return contest.table_size(fewest, min(VARIANTS[options.variant].most_robots, docks))

    def upgrade(self, state: dict[str, Any], stored_format: int) -> dict[str, Any]:
        return old_formats.upgrade(state, stored_format)

    def start(self, options: TableOptions, seats: Sequence[int], seed: str, now: float) -> Step[RaceState]:
        """Put the robots on their docks, starting with a random seat, and deal the first turn (R3)."""
        course, contest = self.course(options), contest_of(options)
        roles = contest.roles(options, seats)
        first, clockwise = Dice(seed, "docks").below(len(seats)), list(roles)
        order = [*clockwise[first:], *clockwise[:first]]
        race = RaceState(
            Setup(options, course, seed),
            robots={
                seat: Robot((x, y), facing, archive=(x, y), lives=options.lives, role=roles[seat])
                for seat, (x, y, facing) in zip(order, contest.starts(course), strict=False)
            },
            players=dict.fromkeys(order, PlayerState()),
            deck=DECK,
            agenda=(Task("turn"),),
            option_deck=Dice(seed, "options").shuffled(CARDS) if options.option_cards else (),
        )
        referee = referee_for(race, now)
        referee.perform(Task("set_up"))
        homes = contest.homes(race)
        referee.tell(Started(referee.course, options.variant, referee.key_frame(), switches(options), homes))
        return referee.run()

    def apply(self, state: RaceState, seat: int, action: Action, now: float) -> Step[RaceState]:
        if state.question is None or seat not in state.robots:
            raise Refusal("not_playing", "You have no robot in a running race.", case="no_robot")
        referee = referee_for(absence.note_action(state, seat), now, self._playback)
        referee.set_player(seat, idle=False)
        referee.take(seat, action)
        return _run(referee, state)

    def expire(self, state: RaceState, now: float) -> Step[RaceState]:
        referee = referee_for(absence.note_timeout(state), now)
        timeouts.run_out(referee)
        return _run(referee, state)

    def notify(self, state: RaceState, fact: Fact, now: float) -> Step[RaceState]:
        if not (question := state.question):
            return Step(state)
        match fact:
            case Presence(seats=present):
                noted = absence.note_presence(state, present)
                if absence.nobody_to_ask(noted):
                    return _run(referee_for(noted, now), state)
                return Step(absence.follow(state, noted, now))
            case MoreTime(seconds=seconds):
                later = replace(question, deadline=question.deadline + seconds)
                return Step(absence.add_time(replace(state, question=later), seconds))
            case Left(seat=seat) | Joined(seat=seat) if seat in state.robots:
                referee = referee_for(state, now)
                (leaving.withdraw if isinstance(fact, Left) else leaving.restore)(referee, seat)
                return _run(referee, state)
        return Step(state)

    def waiting(self, state: RaceState) -> Wait | None:
        if question := state.question:
            hurries = question.phase == "programming" and not (state.setup.options.turn_seconds or state.slow)
            deadline = absence.deadline(state)
            return Wait(str(state.questions), question.seats, question.opens, deadline, hurries)
        return None

    def jobs(self, state: RaceState) -> tuple[Job, ...]:
        return ()
