"""Ricochet Robots as a table plays it."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from robotable.core.errors import Refusal
from robotable.core.game import (
    Bot,
    Fact,
    JobDone,
    Joined,
    Left,
    MoreTime,
    Presence,
    Restarted,
    StartingLevel,
    Step,
    Wait,
)
from robotable.core.randomness import Dice
from robotable.core.reading import checked
from robotable.ricochet.game import (
    attendance,
    bidding,
    demonstrations,
    ladder,
    optimum,
    prepared,
    rounds,
    views,
)
from robotable.ricochet.game.actions import (
    Action,
    Bid,
    Done,
    GiveUp,
    HardestRoute,
    Hint,
    MoveRobot,
    Route,
    Skip,
    TableOptions,
)
from robotable.ricochet.game.bots import EASY, HARD, MEDIUM
from robotable.ricochet.game.chips import place_robots
from robotable.ricochet.game.events import PublicEvent, Started
from robotable.ricochet.game.ladder_state import Climber, Ladder
from robotable.ricochet.game.match import Match, Pile, Player, Setup
from robotable.ricochet.game.match_bot import match_bot
from robotable.ricochet.game.placings import placings
from robotable.ricochet.game.referee import Referee
from robotable.ricochet.game.wire_types import WIRE_TYPES
from robotable.ricochet.notation.recognition import read_one
from robotable.ricochet.sections import assemble, deal_faces

MOST_PLAYERS = 60
SHORT_GAME = {2: 8, 3: 6, 4: 5}  # Chips to win, by players (Q9). Other tables play for every chip.

BOTS: dict[str, Bot] = {"easy": EASY, "medium": MEDIUM, "hard": HARD, "match": match_bot}

_OPTIONS = TypeAdapter(TableOptions)


def begin(setup: Setup, seats: Sequence[int], now: float) -> Step[Match]:
    """Place the robots, shuffle the chips and start the first round, on any board (Q2)."""
    if setup.codes:
        robots, pile = dict(setup.prepared(0).robots), Pile(tuple(range(len(setup.codes))))
    else:
        robots = place_robots(setup, Dice(setup.seed, "robots"))
        pile = Pile(Dice(setup.seed, "chips").shuffled(range(len(setup.destinations))))
    referee = Referee(Match(setup, dict.fromkeys(seats, Player()), tuple(seats), robots, pile), now)
    options = setup.options
    if options.mode == "ladder":
        referee.set(ladder=Ladder(dict.fromkeys(seats, Climber())))
    referee.events.append(Started(setup.board, setup.destinations, options.mode, options.must_ricochet))
    rounds.next_round(referee)
    referee.set(attended=())  # The table has yet to say who is really here.
    return referee.step()


class Ricochet:
    name = "ricochet"
    chapter = "round"
    late_joiners = True
    states = TypeAdapter(Match)
    actions: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="type")])
    public_events = TypeAdapter(list[Annotated[PublicEvent, Field(discriminator="type")]])
    wire_types = WIRE_TYPES
    bots = BOTS
    warm_up = optimum.WARM_UP
    jobs = staticmethod(optimum.jobs)
    placings = staticmethod(placings)
    public_view = staticmethod(views.public_view)
    private_view = staticmethod(views.private_view)

    def options(self, given: object) -> TableOptions:
        return prepared.checked_files(checked(_OPTIONS, given))

    def table_size(self, options: TableOptions) -> tuple[int, int]:
        return 1, 1 if options.mode == "solo" else MOST_PLAYERS

    def upgrade(self, state: dict[str, Any], stored_format: int) -> dict[str, Any]:
        return state

    def start(self, options: TableOptions, seats: Sequence[int], seed: str, now: float) -> Step[Match]:
        goal = SHORT_GAME.get(len(seats)) if options.chips_to_win == "short" else options.chips_to_win
        if options.puzzles is not None:
            codes, options = tuple(options.puzzles.split()), options.model_copy(update={"puzzles": None})
            return begin(Setup(options, seed, read_one(codes[0]).board, (), goal, codes), seats, now)
        if options.board is not None:
            board, destinations = prepared.own_board(options.board, Dice(seed, "board"))
        else:
            board, destinations = assemble(deal_faces(Dice(seed, "board"), barriers=options.barriers))
        return begin(Setup(options, seed, board, destinations, goal), seats, now)

    def apply(self, state: Match, seat: int, action: Action, now: float) -> Step[Match]:
        if seat not in state.seated:
            raise Refusal("not_playing", "You are not in this game.")
        referee = Referee(state, now)
        match action:
            case Bid():
                bidding.bid(referee, seat, action.moves)
            case Route() if state.ladder:
                if ladder.send_route(referee, seat, action.moves):
                    rounds.vote(referee, seat, True, "bidding")
            case HardestRoute():
                ladder.send_hardest_route(referee, seat, action.moves)
            case Hint():
                ladder.give_hint(referee, seat, action.number)
            case Route():
                bidding.send_route(referee, seat, action.moves)
            case Done():
                rounds.vote(referee, seat, action.done, "bidding", "review")
            case Skip():
                rounds.vote(referee, seat, action.skip, "thinking")
            case MoveRobot():
                demonstrations.move(referee, seat, (action.robot, action.direction))
            case GiveUp():
                demonstrations.give_up(referee, seat)
        return referee.step()

    def expire(self, state: Match, now: float) -> Step[Match]:
        referee = Referee(state, now)
        if state.phase != "finished":
            rounds.time_out(referee)
        return referee.step()

    def notify(self, state: Match, fact: Fact, now: float) -> Step[Match]:
        referee = Referee(state, now)
        match fact:
            case JobDone():
                optimum.hear(referee, fact)
            case _ if state.phase == "finished":
                pass
            case Joined():
                attendance.join(referee, fact.seat)
            case Left() if fact.seat in state.players:
                attendance.leave(referee, fact.seat)
            case Presence():
                attendance.note_presence(referee, fact)
            case Restarted():
                attendance.note_restart(referee)
            case StartingLevel() if state.ladder:
                ladder.start_at(referee, fact.seat, fact.level)
            case MoreTime():
                referee.add_time(fact.seconds)
        return referee.step()

    def waiting(self, state: Match) -> Wait | None:
        if state.phase == "finished":
            return None
        return Wait(
            str(state.questions),
            views.awaited(state),
            state.opens,
            state.phase_ends,
            watched=state.phase == "demonstrating",
            reviewing=state.phase in ("review", "dealing"),
        )
