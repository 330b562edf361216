"""The turn that classic and Hold 'Em share: its steps, their order, and the finish (R5, R32)."""

from collections.abc import Callable
from typing import Any, get_args

from robotable.core.game import Finished
from robotable.rally.board.cards import REGISTERS
from robotable.rally.engine import timeouts
from robotable.rally.engine.actions import PowerDown
from robotable.rally.engine.referee import Referee, StepFunction
from robotable.rally.engine.state import Phase, Task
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
    race = referee.race
    waiting = (seat for seat in race.wrecks if race.robots[seat].wreck and race.robots[seat].racing)
    wrecks = {seat: race.wrecks[seat] for seat in waiting}  # They have given up their card already.
    referee.set(turn=race.turn + 1, register=-1, agenda=TURN, pushed={}, wrecks=wrecks)
    referee.turns_begun += 1
    if referee.turns_begun > UNASKED_TURNS:
        register_phase.scrap(referee)


def finish_if_over(referee: Referee, _: int = -1) -> None:
    race, contest = referee.race, referee.rules.contest
    if race.capped or contest.is_decided(race):
        referee.set(agenda=(), question=None, offer=None)
        referee.perform(Task("race_over"))
        referee.tell(Finished(contest.winners(race), contest.standings(race)))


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
    "entered": cleanup.show_entry,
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
