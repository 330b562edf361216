"""A player who leaves the table in mid-race, and one who is given their seat back (R39)."""

from dataclasses import replace

from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.robot import REENTRY_DAMAGE, destroy
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Task, Withdrawn
from robotable.rally.option_cards import hooks
from robotable.rally.turn.programming import turn_timer
from robotable.rally.turn.sequence import finish_if_over


def withdraw(referee: Referee, seat: int) -> None:
    """Take a robot out of the race."""
    robot, player = referee.robots[seat], referee.race.players[seat]
    if not robot.racing:
        return
    if robot.on_course:
        referee.set(robots=destroy(referee.robots, [seat]))
    referee.set_robot(seat, lives=0)
    referee.discard((*player.hand, *player.spare))
    referee.set_player(seat, hand=(), spare=(), withdrawn=Withdrawn(robot.lives, robot.options))
    was_programming = referee.asked(seat, "programming")
    referee.answered(seat)
    if was_programming:
        turn_timer(referee)
    referee.show("withdrew", seat)
    hooks.lose_all(referee, seat)
    referee.perform(Task("withdrawn"))
    finish_if_over(referee)


def restore(referee: Referee, seat: int) -> None:
    """A withdrawn robot gets its lives and option cards back, and re-enters in the next clean-up."""
    race = referee.race
    if not (withdrawn := race.players[seat].withdrawn):
        return
    options = tuple(replace(held, stored=None, on=False) for held in withdrawn.options)
    cards = {held.card for held in options}
    referee.set_player(seat, withdrawn=None)
    referee.set_robot(seat, lives=withdrawn.lives, options=options)
    referee.set(
        option_discards=tuple(card for card in race.option_discards if card not in cards),
        wrecks={seat: REENTRY_DAMAGE, **race.wrecks},  # So it forfeits no card.
    )
    if race.register == REGISTERS and Task("reenter", seat) not in race.agenda:
        referee.do_next(Task("reenter", seat))
    referee.show("restored", seat)
