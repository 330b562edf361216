"""One register phase, from the reveal to the flags (R14)."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from robotable.rally.events import BeatType
from robotable.rally.floor import MACHINES, Machine, touch_sites
from robotable.rally.lasers import Shot, aim_lasers, hits_of, land
from robotable.rally.movement import Motion, by_priority, drive, drive_to_bump, run_card
from robotable.rally.options import hooks
from robotable.rally.race import Move, Race, Task
from robotable.rally.referee import Referee
from robotable.rally.robot import Robots, controller_of, destroy, followers, occupants

# "revealed" and "damaged" are hooks, on which a variant may hang a step.
AFTER_CARDS = tuple(map(Task, (*MACHINES, "lasers", "damaged", "wrecks", "touch")))
_PHASE = (Task("reveal"), Task("revealed"), Task("move"), *AFTER_CARDS, Task("finish"))


def begin_register(referee: Referee, _: int) -> None:
    referee.set(register=referee.race.register + 1, acted=())
    if occupants(referee.robots):
        referee.do_next(*hooks.tasks(referee.robots, "before_reveal"), *_PHASE)


def reveal(referee: Referee, _: int) -> None:
    register = referee.race.register
    for seat, robot in referee.robots.items():
        if robot.running and robot.adrift and not robot.locked_empty(register):
            referee.load(seat, register, referee.draw(1)[0])
    for seat, _card in by_priority(referee.robots, register):
        referee.turn_up(seat, register)
    referee.show("reveal", always=True)
    referee.do_next(*hooks.tasks(referee.robots, "after_reveal"))


def eligible(race: Race) -> list[tuple[int, int]]:
    """The seats that have still to run a card of their own, with those cards, highest first."""
    return [
        (seat, card)
        for seat, card in by_priority(race.robots, race.register)
        if seat not in race.acted and controller_of(race.robots, seat) is None
    ]


def running(seat: int, card: int, beat: BeatType = "card") -> Task:
    return Task("act", seat, (card, beat))


def move_by_priority(referee: Referee, _: int) -> None:
    """R15, H5."""
    if waiting := eligible(referee.race):
        referee.do_next(running(*waiting[0]), Task("move"))


def act(referee: Referee, seat: int, card: int, beat: BeatType) -> None:
    """Run a robot's card, unless the robot has been destroyed first (R15)."""
    robot, register = referee.robots[seat], referee.race.register
    if robot.on_course:
        referee.set(move=Move(seat, card, beat, hooks.usual_motion(robot, register, card)))
        if pair := robot.pairs[register]:
            referee.show("option", seat, pair.card, option=pair.option)
        referee.do_next(*(() if pair else hooks.tasks({seat: robot}, "running")), Task("drive"))


def drive_on(referee: Referee, _: int) -> None:
    """Carry out the move under way. It stops at a bump that does damage, whose victim may have armour."""
    move, before = referee.race.move, referee.robots
    assert move
    seat, robot = move.seat, before[move.seat]
    if rammer := hooks.rammer(robot):
        after, bumped, rest = drive_to_bump(referee.course, before, seat, move.motion, move.bumped)
    else:
        after, bumped, rest = drive(referee.course, before, seat, move.motion), None, Motion()
    if robot.on_course and (seat not in referee.race.acted or after != before):
        _moved(referee, seat, after)
        referee.show(move.beat, seat, move.card)
    if rammer and bumped is not None and after[bumped].on_course:
        shot = Shot(
            after[seat].at, robot.facing.turned(rest.heading), seat, bumped, rammer.bump_damage, rammer.id
        )
        referee.set(shots=(shot,))
        referee.show("option", seat, hits=hits_of([shot]), option=rammer.id)
        referee.do_next(Task("defend", -1, ("rammed",)), Task("damaged"), Task("drive"))
    elif rammer and bumped is not None:
        referee.turn_option_up(seat, rammer.id)  # No other robot's move has two beats.
        referee.do_next(Task("drive"))
    else:
        referee.set(move=None)
        _copy(referee, seat, move.card)
        return
    referee.set(move=Move(seat, move.card, "drove_on", rest, bumped))


def _moved(referee: Referee, seat: int, robots: Robots) -> None:
    referee.move_robots(robots, by=seat)
    if seat not in referee.race.acted:
        referee.set(acted=(*referee.race.acted, seat))


def _copy(referee: Referee, seat: int, card: int) -> None:
    """R62."""
    for follower in followers(referee.robots, seat):
        if follower not in referee.race.acted and follower in followers(referee.robots, seat):
            _moved(referee, follower, run_card(referee.course, referee.robots, follower, card))
            referee.show("copied", follower, card)


def run_machine(machine: Machine, referee: Referee, _: int) -> None:
    before = referee.robots
    after = MACHINES[machine](referee.course, before, referee.race.register)
    if after is not before:
        referee.set(robots=after)
        hooks.steady(referee, before, machine)
    elif referee.race.layout.flags:  # V7: it may have moved flags alone.
        referee.show(machine)


def fire_lasers(referee: Referee, _: int) -> None:
    """R29, R43: owners choose in dock order, and only then does anything land."""
    referee.set(shots=aim_lasers(referee.course, referee.robots, referee.variant.laser_damage))
    referee.do_next(*hooks.tasks(referee.robots, "aim"), Task("fire"))


def fire(referee: Referee, _: int) -> None:
    referee.do_next(Task("defend", -1, ("lasers",)), *hooks.weapon_effects(referee.race))
    for shot in referee.race.shots:
        if shot.strips and shot.target is not None:
            referee.lose_option(shot.target, shot.strips)


def defend(referee: Referee, _: int, beat: BeatType) -> None:
    """R37."""
    referee.do_next(*hooks.defences(referee.race), Task("land", -1, (beat,)))


def land_shots(referee: Referee, _: int, beat: BeatType) -> None:
    shots = [s for s in referee.race.shots if s.target is not None and referee.robots[s.target].on_course]
    for shot in shots:
        if shot.lock is not None and shot.target is not None:
            aimed = (*referee.robots[shot.target].aimed_locks, shot.lock)
            referee.set_robot(shot.target, aimed_locks=tuple(sorted(aimed)))
    hits = tuple(hit for hit in hits_of(shots) if hit.damage)
    referee.set(robots=land(referee.robots, hits), shots=())
    referee.show(beat, hits=hits)


def settle_wrecks(referee: Referee, _: int) -> None:
    """R39, R62."""
    for seat, robot in referee.robots.items():
        if robot.controller in referee.robots and controller_of(referee.robots, seat) is None:
            referee.set(robots={**referee.robots, seat: replace(robot, controller=None)})
            referee.show("released", seat)
    referee.do_next(*hooks.forfeits(referee.race))


def scrap(referee: Referee) -> None:
    """Destroy every robot that is racing: the way out of a race in which nobody can play."""
    referee.set(robots=destroy(referee.robots, [seat for seat, r in referee.robots.items() if r.racing]))
    referee.show("scrapped")
    referee.do_next(Task("wrecks"), Task("finish"))


def touch(referee: Referee, _: int) -> None:
    before = referee.robots
    referee.set(robots=touch_sites(referee.course, before))
    referee.show("touch")
    for seat, robot in referee.robots.items():
        if robot.archive != before[seat].archive and robot.archive in referee.course.flags[robot.flags :]:
            referee.show("early_flag", seat)
    # R58: one flag in a phase at most. R32: whoever stands on the last flag has finished first.
    unscored = {seat: robot for seat, robot in referee.robots.items() if robot.flags == before[seat].flags}
    referee.do_next(*hooks.tasks(unscored, "reach"))


def nothing(referee: Referee, _: int) -> None:
    """A hook that the variant does not use."""


STEPS: dict[str, Callable[..., None]] = {
    "ready": lambda referee, _: referee.do_next(*hooks.tasks(referee.robots, "ready")),
    "register": begin_register,
    "reveal": reveal,
    "move": move_by_priority,
    "act": act,
    "drive": drive_on,
    **{machine: partial(run_machine, machine) for machine in MACHINES},
    "lasers": fire_lasers,
    "fire": fire,
    "defend": defend,
    "land": land_shots,
    "wrecks": settle_wrecks,
    "touch": touch,
    **hooks.STEPS,
    **dict.fromkeys(("revealed", "damaged"), nothing),
}
