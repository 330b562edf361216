"""Cards that change how a robot moves."""

from dataclasses import replace
from typing import ClassVar

from robotable.core.grid import ahead
from robotable.rally.board.cards import KINDS, QUARTER_TURNS, STEPS, Kind
from robotable.rally.board.course import Course
from robotable.rally.board.movement import MOTIONS, Motion, drive, drive_to_bump
from robotable.rally.board.robot import FATAL_DAMAGE, Robot
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Choice, Phrase, Task
from robotable.rally.option_cards.card import ASK_ALWAYS_NEVER, OptionCard, continuation, on


def _label(motion: Motion) -> Phrase:
    if not motion.steps:
        return Phrase("only_turn" if motion.turn else "stand_still")
    if motion.heading:
        return Phrase("back_and_turn" if motion.turn else "back", {"steps": motion.steps})
    return Phrase("move_and_turn" if motion.turn else "move", {"steps": motion.steps})


class _OtherDistance(OptionCard):
    """One kind of card may go `steps` cells in place of its usual number."""

    standing = ASK_ALWAYS_NEVER
    kind: Kind
    steps: int

    def other_motion(self, card: int, usual: Motion) -> Motion | None:
        """The turn of a Dual Processor pair costs as many cells as it usually does (R51)."""
        other = replace(usual, steps=max(0, self.steps - abs(usual.turn)))
        return other if KINDS[card] == self.kind and other != usual else None

    @on("running")
    def offer_distance(self, referee: Referee, seat: int) -> None:
        move = referee.race.move
        if not move or not (other := self.other_motion(move.card, move.motion)):
            return
        course, robots = referee.course, referee.robots
        motions = move.motion, other
        ends = [drive(course, robots, seat, motion) for motion in motions]
        if ends[0] == ends[1] and not self._bump_counts(referee, seat, motions):
            return

        def choice(index: int, task: Task | None) -> Choice:
            robot = ends[index][seat]
            return Choice(_label(motions[index]), task, seat=seat, at=robot.at, facing=robot.facing)

        question = Phrase("other_distance", {"option": self.id, "card": move.card})
        self.use_or_not(referee, seat, question, choice(0, None), choice(1, self.then(self.use, seat)))

    def _bump_counts(self, referee: Referee, seat: int, motions: tuple[Motion, Motion]) -> bool:
        """Whether Ramming Gear makes the motions differ: a step that moves nobody still does damage (R63)."""
        robots = referee.robots
        if not robots[seat].held(RammingGear.id):
            return False
        usual, other = (drive_to_bump(referee.course, robots, seat, motion, None)[1] for motion in motions)
        return usual != other or (usual is not None and robots[usual].damage == FATAL_DAMAGE - 1)

    @continuation("change_distance")
    def use(self, referee: Referee, seat: int) -> None:
        move = referee.race.move
        if move and (other := self.other_motion(move.card, move.motion)):
            referee.set(move=replace(move, motion=other, options=(*move.options, self.id)))
            self.show(referee, seat, move.card)


class Brakes(_OtherDistance):
    """Lets a Move 1 go nowhere (R46)."""

    id = "brakes"
    name = "Brakes"
    description = "You may stand still on a Move 1."
    kind, steps = Kind.MOVE_1, 0

    def other_motion(self, card: int, usual: Motion) -> Motion | None:
        """Brakes do not work on a pair (R51)."""
        return super().other_motion(card, usual) if usual == MOTIONS[card] else None


class FourthGear(_OtherDistance):
    """Lets a Move 3 go four cells (R55)."""

    id = "fourth_gear"
    name = "Fourth Gear"
    description = "You may go four cells on a Move 3."
    kind, steps = Kind.MOVE_3, 4


class ReverseGear(_OtherDistance):
    """Lets a Back Up go two cells (R66)."""

    id = "reverse_gear"
    name = "Reverse Gear"
    description = "You may go back two cells on a Back Up."
    kind, steps = Kind.BACK_UP, 2


class CrabLegs(OptionCard):
    """Pairs a Move 1 with a Rotate to step sideways (R49)."""

    id = "crab_legs"
    name = "Crab Legs"
    description = "Pair a Move 1 with a Rotate in one register to step to that side without turning."
    pair_moves = (Kind.MOVE_1,)
    pair_turns = (Kind.ROTATE_LEFT, Kind.ROTATE_RIGHT)

    def pair_motion(self, move: int, turn: int) -> Motion:
        return Motion(1, heading=MOTIONS[turn].turn)


class DualProcessor(OptionCard):
    """Pairs a move with a turn (R51)."""

    id = "dual_processor"
    name = "Dual Processor"
    description = "Pair a move with a turn in one register: go one cell less (two with a U-Turn), then turn."
    pair_moves = tuple(STEPS)
    pair_turns = tuple(QUARTER_TURNS)

    def pair_motion(self, move: int, turn: int) -> Motion:
        quarters = MOTIONS[turn].turn
        return Motion(max(0, MOTIONS[move].steps - abs(quarters)), MOTIONS[move].heading, quarters)


def _turns_robots(course: Course) -> bool:
    exits = course.belt_exits
    bends = (exits.get(ahead(cell, way)) in (way.turned(1), way.turned(-1)) for cell, way in exits.items())
    return bool(course.gears) or any(bends)


class GyroscopicStabilizer(OptionCard):
    """It starts each turn off, since a program is made for the ghost that its owner saw (R56)."""

    id = "gyroscopic_stabilizer"
    name = "Gyroscopic Stabilizer"
    description = "Switch it on for a turn, and neither gears nor belt bends turn you."
    standing: ClassVar = {"never": "Off", "always": "On", "ask": "Ask each turn"}
    works_while_down = True

    @on("ready")
    def offer_switch(self, referee: Referee, seat: int) -> None:
        # Whether this program meets a gear is a secret, so only the course can spare the question.
        if _turns_robots(referee.course):
            yes = Choice(Phrase("switch_on"), self.then(self.switch_on, seat))
            self.use_or_not(referee, seat, Phrase("stabilize"), Choice(Phrase("leave_off")), yes)

    @continuation("stabilize")
    def switch_on(self, referee: Referee, seat: int) -> None:
        referee.set_held(seat, self.id, on=True)
        self.show(referee, seat)

    def steadies(self, robot: Robot) -> bool:
        return bool((held := robot.held(self.id)) and held.on)


class RammingGear(OptionCard):
    """Damages the robots that its robot drives into (R63)."""

    id = "ramming_gear"
    name = "Ramming Gear"
    description = "A robot that you drive into takes a point of damage, even if it does not budge."
    bump_damage = 1
