"""The turn that classic and Hold 'Em share: its steps, their order, and the finish (R5, R32)."""

from collections.abc import Callable
from typing import Any, get_args

from robotable.core.game import Finished
from robotable.core.placings import Placing, places
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.distance import distance
from robotable.rally.board.robot import Robot
from robotable.rally.engine import timeouts
from robotable.rally.engine.actions import PowerDown
from robotable.rally.engine.referee import Referee, StepFunction
from robotable.rally.engine.state import Phase, RaceState, Task
from robotable.rally.engine.steps import StepId, TurnHook
from robotable.rally.option_cards import hooks, offers
from robotable.rally.turn import cleanup, programming, register_phase

# The steps of a turn, in order (R5). The last begins the next turn.
TURN = (
    Task("deal"),
    Task("lock_in"),
    Task("programmed"),
    Task("ready"),
    *[Task("register")] * REGISTERS,
    Task("clean_up"),
    Task("breakers"),
    Task("turn"),
)
# After so many turns without a question, the robots are destroyed. Otherwise a Circuit Breaker could keep
# the last one powered down in a laser for ever (R47).
UNASKED_TURNS = 3


def begin_turn(referee: Referee, _: int) -> None:
    referee.set(turn=referee.race.turn + 1, register=-1, agenda=TURN, pushed={}, wrecks={})
    referee.turns_begun += 1
    if referee.turns_begun > UNASKED_TURNS:
        register_phase.scrap(referee)


def _ranks(race: RaceState) -> dict[int, tuple[float, ...]]:
    layout = race.layout.restored(race.setup.course) if race.layout.fallen else race.layout
    course = layout.course(race.setup.course)

    def rank(robot: Robot) -> tuple[float, ...]:
        left = distance(course, robot.flags, robot.archive if robot.wreck else robot.at, robot.facing)
        return not robot.place, robot.place, not robot.lives, -robot.flags, left

    return {seat: rank(robot) for seat, robot in race.robots.items()}


def standings(race: RaceState) -> tuple[int, ...]:
    """Finishers in their order, then the rest by how far they got."""
    return tuple(sorted(race.robots, key=_ranks(race).__getitem__))


def winners(race: RaceState) -> tuple[int, ...]:
    if race.capped:  # Those who are level at the front share the win (V9).
        ranks = _ranks(race)
        return tuple(seat for seat, rank in ranks.items() if rank == min(ranks.values()))
    return tuple(seat for seat, robot in race.robots.items() if robot.place == 1)


def placings(race: RaceState) -> dict[int, Placing]:
    won = winners(race)
    return {
        seat: Placing(place, seat in won, figures={"flags": race.robots[seat].flags})
        for seat, place in places(_ranks(race)).items()
    }


def finish_if_over(referee: Referee, _: int = -1) -> None:
    """End the race if it is decided (R32). Playing on for places ends when only the last place is left."""
    race = referee.race
    racing = sum(robot.racing for robot in race.robots.values())
    if race.capped or not racing or (winners(race) and (racing == 1 or not race.setup.options.play_on)):
        referee.set(agenda=(), question=None, offer=None)
        referee.perform(Task("race_over"))
        referee.tell(Finished(winners(race), standings(race)))


def power_down(referee: Referee, seat: int, action: PowerDown) -> None:
    answer = cleanup.answer_waking if referee.asked(seat, "waking") else programming.answer_announcement
    answer(referee, seat, action)


STEPS: dict[StepId, StepFunction] = {
    **register_phase.STEPS,
    **dict.fromkeys(get_args(TurnHook), register_phase.nothing),
    "turn": begin_turn,
    "deal": programming.deal,
    "lock_in": programming.lock_in,
    "discard_spares": programming.discard_spares,
    "announce": programming.announce,
    "finish": finish_if_over,
    "clean_up": cleanup.clean_up,
    "sites": cleanup.use_sites,
    "reenter": cleanup.offer_reentry,
    "breakers": hooks.force_down,
}
ANSWERS: dict[str, Callable[[Referee, int, Any], None]] = {
    "draft": programming.save_draft,
    "program": programming.commit,
    "power_down": power_down,
    "reenter": cleanup.reenter,
    "choose": offers.choose,
    "select": timeouts.select,
    "standing_choice": offers.set_standing_choice,
    **hooks.ANSWERS,
}
DEFAULTS: dict[Phase, Callable[[Referee, int], None]] = {
    "programming": programming.time_out,
    "announcing": Referee.answered,
    "choosing": offers.lapse,
    "waking": cleanup.wake,
    "reentering": cleanup.reenter_by_default,
}
