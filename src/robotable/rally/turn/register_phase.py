"""One register phase, from the reveal to the flags (R14)."""

from functools import partial
from typing import Literal, get_args

from robotable.core.grid import ahead
from robotable.rally.board.course import Course
from robotable.rally.board.floor import BEFORE_CARDS, MACHINES, Machine, touch_site
from robotable.rally.board.lasers import Shot, aim_lasers, hits_of, land
from robotable.rally.board.movement import Motion, by_priority, drive, drive_to_bump
from robotable.rally.board.robot import Robots, destroy, followers, occupants
from robotable.rally.engine.events import BeatType, Drive
from robotable.rally.engine.referee import Referee, StepFunction
from robotable.rally.engine.state import Move, RaceState, Task
from robotable.rally.engine.steps import RegisterHook, StepId
from robotable.rally.option_cards import hooks

AFTER_CARDS = (*map(Task, MACHINES), Task("lasers"), Task("damaged"), Task("wrecks"), Task("touch"))
_PHASE = (Task("reveal"), Task("revealed"), Task("move"), *AFTER_CARDS, Task("finish"))


def begin_register(referee: Referee, _: int) -> None:
    referee.set(register=referee.race.register + 1, acted=(), scored=())
    if occupants(referee.robots):
        for machine, rule in BEFORE_CARDS.items():
            referee.set(robots=rule(referee.course, referee.robots, referee.race.register))
            referee.show(machine)
        referee.do_next(*hooks.tasks(referee.robots, "before_reveal"), *_PHASE)


def reveal(referee: Referee, _: int) -> None:
    register = referee.race.register
    for seat, robot in referee.robots.items():
        if robot.running and robot.adrift and not robot.locked_empty(register):
            referee.load(seat, register, referee.draw(1)[0])
    for seat, _card in (*by_priority(referee.robots, register), *lost_controllers(referee.race)):
        referee.turn_up(seat, register)
    referee.show("reveal", always=True)
    referee.do_next(*hooks.tasks(referee.robots, "after_reveal"))


def eligible(race: RaceState) -> list[tuple[int, int]]:
    """The seats that have still to run a card of their own, with those cards, highest first."""
    return [
        (seat, card)
        for seat, card in by_priority(race.robots, race.register)
        if seat not in race.acted and race.robots[seat].controller is None
    ]


def copiers(race: RaceState, seat: int) -> list[int]:
    """The robots that have still to copy this seat's card in this register (R62)."""
    return [follower for follower in followers(race.robots, seat) if follower not in race.acted]


def lost_controllers(race: RaceState) -> list[tuple[int, int]]:
    """The seats that have left the course but whose cards are still to be copied, with the cards (R62)."""
    gone = ((seat, r.registers[race.register]) for seat, r in race.robots.items() if not r.on_course)
    return [(seat, card) for seat, card in gone if card and copiers(race, seat)]


def still_to_run(race: RaceState) -> list[tuple[int, int]]:
    """The programmed cards that have not run, with their seats, highest first (R15, R62)."""
    return sorted((*eligible(race), *lost_controllers(race)), key=lambda entry: -entry[1])


def running(seat: int, card: int, beat: BeatType = "card") -> Task:
    """The task that runs a card."""
    return Task("act", seat, (card, beat))


def move_by_priority(referee: Referee, _: int) -> None:
    """Run the highest card that is left, and then come back for the next (R15)."""
    if waiting := still_to_run(referee.race):
        referee.do_next(running(*waiting[0]), Task("move"))


def act(referee: Referee, seat: int, card: int, beat: BeatType) -> None:
    """Run a robot's card, unless the robot has been destroyed first (R15). It is copied either way (R62)."""
    robot, register = referee.robots[seat], referee.race.register
    if not robot.on_course:
        _copy(referee, seat, card)
        return
    motion, pair = hooks.usual_motion(robot, register, card), robot.pair_in(register)
    referee.set(move=Move(seat, card, beat, motion, options=(pair.option,) if pair else ()))
    if pair:
        referee.show("option", seat, pair.card, option=pair.option)
    referee.do_next(*hooks.tasks({seat: robot}, "running"), Task("drive"))


def _outcome(course: Course, move: Move, rest: Motion, before: Robots, after: Robots) -> Drive:
    """What came of the part of a move that leaves `rest` still to do."""
    was, robot, motion = before[move.seat], after[move.seat], move.motion
    cells = abs(robot.at[0] - was.at[0]) + abs(robot.at[1] - was.at[1])
    way = was.facing.turned(motion.heading)
    stopped_by: int | Literal["wall"] | None = None
    if robot.on_course and cells < motion.steps - rest.steps:
        stopped_by = "wall" if course.walled(robot.at, way) else occupants(after)[ahead(robot.at, way)]
    pushed = tuple(seat for seat in after if seat != move.seat and after[seat].at != before[seat].at)
    turn = motion.turn - rest.turn if robot.on_course else 0
    return Drive(motion.steps, cells, motion.heading, turn, pushed, stopped_by, move.options)


def drive_on(referee: Referee, _: int) -> None:
    """Carry out the move under way. It stops at a bump that does damage, whose victim may have armour."""
    move, before = referee.race.move, referee.robots
    assert move
    seat, robot = move.seat, before[move.seat]
    if rammer := hooks.rammer(robot):
        after, bumped, rest = drive_to_bump(referee.course, before, seat, move.motion, move.bumped)
    else:
        after, bumped, rest = drive(referee.course, before, seat, move.motion), None, Motion()
    if robot.on_course and (seat not in referee.race.acted or move.motion.steps or move.motion.turn):
        _moved(referee, seat, after)
        referee.show(move.beat, seat, move.card, drive=_outcome(referee.course, move, rest, before, after))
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
    """Have each radio-controlled robot run the bare card, which its own options may change (R62)."""
    referee.do_next(*(running(follower, card, "copied") for follower in copiers(referee.race, seat)))


def run_machine(machine: Machine, referee: Referee, _: int) -> None:
    before = referee.robots
    after = MACHINES[machine](referee.course, before, referee.race.register)
    if after is not before:
        referee.set(robots=after)
        hooks.steady(referee, before, machine)
    elif referee.race.layout.flags:  # It may have moved flags alone (V7).
        referee.show(machine)


def fire_lasers(referee: Referee, _: int) -> None:
    """Aim every laser. Owners use their weapons in dock order, before any shot lands (R29, R43)."""
    referee.set(shots=aim_lasers(referee.course, referee.robots, referee.laser_damage))
    referee.do_next(*hooks.tasks(referee.robots, "aim"), Task("fire"))


def fire(referee: Referee, _: int) -> None:
    referee.do_next(Task("defend", -1, ("lasers",)), *hooks.weapon_effects(referee.race))
    for shot in referee.race.shots:
        if shot.strips and shot.target is not None:
            referee.lose_option(shot.target, shot.strips)


def defend(referee: Referee, _: int, beat: BeatType) -> None:
    """Let shields and armour stop damage, and then land what is left (R37)."""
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
    """Have each newly destroyed robot give up an option card (R39)."""
    referee.do_next(*hooks.forfeits(referee.race))


def scrap(referee: Referee) -> None:
    """Destroy every robot on the course: the way out of a race in which nobody can play."""
    referee.set(robots=destroy(referee.robots, occupants(referee.robots).values()))
    referee.show("scrapped")
    referee.do_next(Task("wrecks"), Task("finish"))


def touch(referee: Referee, _: int) -> None:
    """Have each robot that stands on a flag or a site touch it (R30 to R32)."""
    before, sites = referee.robots, referee.course.sites
    if referee.race.scored:  # In a preview, which begins no register.
        referee.set(scored=())
    for cell, seat in occupants(before).items():
        if cell in sites:
            referee.perform(Task("touch_site", seat, cell))
    referee.show("touch")
    race = referee.race
    for seat, robot in race.robots.items():
        # Flags can share a cell (V7).
        arrived = robot.archive != before[seat].archive and seat not in race.scored
        if arrived and (beat := referee.rules.contest.why_uncounted(race, robot)):
            referee.show(beat, seat)
    referee.do_next(*hooks.tasks(race.robots, "reach"))


def touch_flag_or_site(referee: Referee, seat: int, x: int, y: int) -> None:
    """Move a robot's archive to a cell, and count the flag there if it is the next one (R30 to R32)."""
    robots = touch_site(referee.course, referee.robots, seat, (x, y))
    scorer = (seat,) if robots[seat].flags > referee.robots[seat].flags else ()
    referee.set(robots=robots, scored=referee.race.scored + scorer)


def nothing(referee: Referee, _: int) -> None:
    """The step of a hook, until some rules give it work to do."""


STEPS: dict[StepId, StepFunction] = {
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
    "show": lambda referee, seat, beat: referee.show(beat, seat),  # A beat that must wait for another.
    "touch_site": touch_flag_or_site,
    **hooks.STEPS,
    **dict.fromkeys(get_args(RegisterHook), nothing),
}
