"""The turn that both variants share: its order, the register phase and the finish (R5, R14, R32)."""

from collections.abc import Callable
from functools import partial
from typing import Any

from robotable.rally import cleanup, programming
from robotable.rally.actions import PowerDown
from robotable.rally.cards import REGISTERS
from robotable.rally.distance import distance
from robotable.rally.events import BeatType, Finished
from robotable.rally.floor import MACHINES, Machine, touch_sites
from robotable.rally.lasers import land, trace_lasers
from robotable.rally.movement import by_priority, run_card
from robotable.rally.race import Phase, Race, Task
from robotable.rally.referee import Referee
from robotable.rally.robot import destroy, occupants

# R5 and R14. "programmed", "revealed" and "damaged" are hooks, on which a variant may hang a step.
TURN = ("deal", "lock_in", "programmed", *["register"] * REGISTERS, "clean_up", "turn")
REGISTER_PHASE = ("revealed", "move", *MACHINES, "lasers", "damaged", "touch")


def begin_turn(referee: Referee, _: int) -> None:
    referee.set(turn=referee.race.turn + 1, register=-1, agenda=tuple(map(Task, TURN)))


def reveal(referee: Referee, _: int) -> None:
    register = referee.race.register + 1
    referee.set(register=register, acted=())
    if not occupants(referee.robots):
        return
    for seat, _card in by_priority(referee.robots, register):
        referee.set_robot(seat, face_up=tuple(sorted({*referee.robots[seat].face_up, register})))
    referee.show("reveal")
    referee.do_next(*map(Task, REGISTER_PHASE))


def act(referee: Referee, seat: int, card: int, kind: BeatType = "card") -> None:
    """Run a robot's card, unless the robot has been destroyed first (R15)."""
    if referee.robots[seat].on_course:
        robots = run_card(referee.course, referee.robots, seat, card)
        referee.set(robots=robots, acted=(*referee.race.acted, seat))
        referee.show(kind, seat, card)


def move_by_priority(referee: Referee, _: int) -> None:
    """R15, H5."""
    for seat, card in by_priority(referee.robots, referee.race.register):
        if seat not in referee.race.acted:
            act(referee, seat, card)


def run_machine(machine: Machine, referee: Referee, _: int) -> None:
    referee.set(robots=MACHINES[machine](referee.course, referee.robots, referee.race.register))
    referee.show(machine)


def fire_lasers(referee: Referee, _: int) -> None:
    hits = trace_lasers(referee.course, referee.robots)
    referee.set(robots=land(referee.robots, hits))
    referee.show("lasers", hits=hits)


def touch(referee: Referee, _: int) -> None:
    before = referee.robots
    referee.set(robots=touch_sites(referee.course, before))
    referee.show("touch")
    for seat, robot in referee.robots.items():
        if robot.archive != before[seat].archive and robot.archive in referee.course.flags[robot.flags :]:
            referee.show("early_flag", seat)
    finish_if_over(referee)


def withdraw(referee: Referee, seat: int) -> None:
    """Take a robot out for good, because its player has left the table."""
    if not referee.robots[seat].racing:
        return
    if referee.robots[seat].on_course:
        referee.set(robots=destroy(referee.robots, [seat]))
    referee.set_robot(seat, lives=0)
    referee.discard(referee.race.desks[seat].hand)
    referee.set_desk(seat, hand=())
    was_programming = referee.asked(seat, "programming")
    referee.answered(seat)
    if was_programming:
        programming.turn_timer(referee)
    referee.show("withdrew", seat)
    finish_if_over(referee)


def standings(race: Race) -> tuple[int, ...]:
    """Finishers in their order, then the rest by how far they got."""

    def rank(seat: int) -> tuple[float, ...]:
        robot = race.robots[seat]
        left = distance(
            race.setup.course, robot.flags, robot.archive if robot.wreck else robot.at, robot.facing
        )
        return not robot.place, robot.place, not robot.lives, -robot.flags, left

    return tuple(sorted(race.robots, key=rank))


def winners(race: Race) -> tuple[int, ...]:
    return tuple(seat for seat, robot in race.robots.items() if robot.place == 1)


def finish_if_over(referee: Referee) -> None:
    """R32. Playing on for places ends when only the last place is left."""
    race = referee.race
    racing = sum(robot.racing for robot in race.robots.values())
    if not racing or (winners(race) and (racing == 1 or not race.setup.options.play_on)):
        referee.set(agenda=(), question=None, declaration=None)
        referee.tell(Finished(winners(race), standings(race)))


def power_down(referee: Referee, seat: int, action: PowerDown) -> None:
    answer = cleanup.answer_waking if referee.asked(seat, "waking") else programming.answer_announcement
    answer(referee, seat, action)


def _nothing(referee: Referee, _: int) -> None:
    """A hook that the variant does not use."""


STEPS: dict[str, Callable[[Referee, int], None]] = {
    "turn": begin_turn,
    "deal": programming.deal,
    "lock_in": programming.lock_in,
    "announce": programming.announce,
    "register": reveal,
    "move": move_by_priority,
    **{machine: partial(run_machine, machine) for machine in MACHINES},
    "lasers": fire_lasers,
    "touch": touch,
    "clean_up": cleanup.clean_up,
    "reenter": cleanup.offer_reentry,
    **dict.fromkeys(("programmed", "revealed", "damaged"), _nothing),
}
ANSWERS: dict[str, Callable[[Referee, int, Any], None]] = {
    "draft": programming.save_draft,
    "program": programming.commit,
    "power_down": power_down,
    "reenter": cleanup.reenter,
}
DEFAULTS: dict[Phase, Callable[[Referee, int], None]] = {
    "programming": programming.time_out,
    "announcing": Referee.answered,
    "waking": cleanup.wake,
    "reentering": cleanup.reenter_by_default,
}
