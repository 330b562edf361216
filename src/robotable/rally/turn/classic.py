"""Classic RoboRally: nine cards, and a card in every register."""

from robotable.core.errors import Refusal
from robotable.rally.board.cards import Program
from robotable.rally.engine.actions import Commit, Draft
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.step_hooks import after
from robotable.rally.turn import cleanup, register_phase, sequence


def _check_plan(referee: Referee, seat: int, plan: Draft | Commit) -> None:
    """Only cards from the hand may be placed, and a program needs one in every register (R7)."""
    draft = referee.race.players[seat].draft
    if "open" in draft:
        raise Refusal("no_flop", "Only Hold 'Em has open registers.")
    if card := next(filter(None, plan.pencils or ()), None):
        raise Refusal("not_in_flop", f"Card {card} is not in the flop.")
    for register in referee.race.programmable(seat) if isinstance(plan, Commit) else ():
        if draft[register] is None:
            raise Refusal(
                "incomplete_program",
                f"Register {register + 1} needs a card.",
                case="register",
                register=register + 1,
            )


def _fill_at_random(referee: Referee, seat: int, cards: Program) -> Program:
    """Fill the empty registers at random when the timer runs out (R8)."""
    player = referee.race.players[seat]
    placed = {*cards, *(pair.card for pair in player.pairs if pair)}
    spare = iter(referee.dice("timer", seat).shuffled(card for card in player.hand if card not in placed))
    return tuple(card or next(spare) for card in cards)


def _fill_locks_while_down(referee: Referee) -> None:
    """Deal a card into each register that locks while its robot is powered down (R12)."""
    for seat, robot in referee.robots.items():
        if robot.on_course and robot.down:
            for register in reversed(robot.locks):
                if robot.locked_empty(register):
                    referee.load(seat, register, referee.draw(1)[0])
                    referee.turn_up(seat, register)
    referee.show("locks")


_RULES = Rules(
    most_robots=8,
    hand_size=9,
    steps=sequence.STEPS,
    preview_steps=register_phase.STEPS,
    answers=sequence.ANSWERS,
    defaults=sequence.DEFAULTS,
    planned=_check_plan,
    complete=_fill_at_random,
    entries=cleanup.around_archive,
)
CLASSIC = after(_RULES, "damaged", _fill_locks_while_down)
