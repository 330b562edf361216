"""The lessons, in order. Browsers keep their progress by id, so an id is never changed."""

from robotable.core.grid import Direction
from robotable.rally.board.cards import EMPTY, Program
from robotable.rally.board.course import Course
from robotable.rally.board.robot import Robot
from robotable.rally.lessons.lesson import Lesson

N, E, S, W = Direction
U_TURN, LEFT, RIGHT, BACK_UP, MOVE_1, MOVE_2, MOVE_3 = 30, 170, 240, 450, 520, 700, 810


def _robot(x: int, y: int, facing: Direction, registers: Program = EMPTY, shown: int = 0) -> Robot:
    return Robot((x, y), facing, archive=(x, y), registers=registers, face_up=tuple(range(shown)))


LESSONS = {
    "program": Lesson(
        title="Program your robot",
        text="Tap cards to fill your five registers, which run from left to right. "
        "An outline shows where they lead. End a register on the flag, and mind the pits.",
        hint="Drive 2, turn right and drive 3. Then face the flag. Tap a placed card to take it back.",
        moral="In a race you choose five cards out of nine each turn, and touch the flags in order.",
        course=Course(5, 5, name="First steps", pits=((1, 1), (3, 1), (2, 3), (4, 3)), flags=((4, 1),)),
        learner=_robot(1, 4, N),
        hand=(LEFT, RIGHT, MOVE_1, MOVE_2, MOVE_3),
    ),
    "belts": Lesson(
        title="Ride the belt",
        text="After every card, a belt carries you one cell, even if you only turned. "
        "The flag is too far to drive to. Ride to the gap, and get off in time.",
        hint="Step onto the belt. Turn left and then right, to ride on and face north again.",
        moral="Turning on the spot is how a robot waits. Tap any cell to learn what it does.",
        course=Course(
            6,
            5,
            name="The belt",
            belts=tuple((x, 3, E) for x in range(5)),
            pits=((0, 2), (1, 2), (2, 2), (4, 2), (5, 2), (5, 3)),
            flags=((3, 1),),
        ),
        learner=_robot(0, 4, N),
        hand=(U_TURN, LEFT, RIGHT, MOVE_1, MOVE_2),
    ),
    "gears": Lesson(
        title="Let the floor steer",
        text="You hold no turning card. An express belt carries you two cells, and turns you as it carries "
        "you onto a bend. A gear turns you if you end a register on it.",
        hint="Move 1 lets the express belt turn you east. Stop on the gear with Move 3 still to play.",
        moral="After each card the floor acts in order: express belts, all belts, pushers, then gears.",
        course=Course(
            6,
            5,
            name="Express",
            express=((0, 3, N), (0, 2, N), (0, 1, E), (1, 1, E), (2, 1, E)),
            gears=((5, 1, "right"),),
            pits=((2, 3), (3, 3)),
            flags=((5, 4),),
        ),
        learner=_robot(0, 4, N),
        hand=(BACK_UP, MOVE_1, 580, MOVE_2, MOVE_3),
    ),
    "pushing": Lesson(
        title="Push, and go first",
        text="Bo is about to take the flag, with a Move 1 numbered 570. In each register the highest number "
        "moves first, and robots push each other. Get there instead.",
        hint="You hold two Move 1 cards. Open with the one above 570, to push Bo aside before Bo moves.",
        moral="A pushed robot still plays its card, from wherever it now stands. In a race you cannot see "
        "your rivals’ cards, and the outline knows nothing of them.",
        course=Course(5, 4, name="The shove", pits=((3, 1),), flags=((2, 1),)),
        learner=_robot(1, 2, E),
        hand=(LEFT, RIGHT, BACK_UP, 510, 640),
        rival=_robot(2, 2, N, (570, 90, 100, 110, 120), shown=1),
    ),
    "lasers": Lesson(
        title="Dodge the lasers",
        text="Lasers fire only at the end of a register, so you can drive through a beam. Every robot fires "
        "one straight ahead, and Bo is staying put. Reach the flag with no damage.",
        hint="Never stop in a beam, or in the column that Bo faces. Open with Move 2, then Move 3.",
        moral="Each point of damage costs you a card in every deal. From 5 it locks registers, and 10 "
        "destroys you. Power down for a turn to repair it all.",
        course=Course(
            6,
            5,
            name="Crossfire",
            walls=((1, 0, N), (1, 4, S), (3, 0, N), (4, 0, N), (4, 4, S)),
            lasers=((1, 0, S, 1), (4, 0, S, 2)),
            flags=((5, 2),),
        ),
        learner=_robot(0, 3, E),
        hand=(LEFT, RIGHT, MOVE_1, MOVE_2, MOVE_3),
        rival=_robot(3, 0, S, (430, 440, 460, 470, 480)),  # It backs into its wall.
        unharmed=True,
    ),
    "flop": Lesson(
        title="Hold ’Em: flop and Button",
        text="Tap FLOP to leave a register open. As it runs, you choose any shared card on green, as often "
        "as you like. Bo has the Button, so chooses first, and will shove you.",
        hint="Leave all five open. After the shove, declare Move 1, Rotate Right, Move 2 and Move 1 again.",
        moral="The Button passes to whoever declares next. To save time, tap a flop card while programming: "
        "it is pencilled in, and plays itself unless something gets in the way.",
        course=Course(6, 5, name="The flop", pits=((2, 1), (4, 3)), flags=((5, 2),)),
        learner=_robot(1, 3, N),
        hand=(U_TURN, 250),
        rival=_robot(0, 3, E, (None, 90, 100, 110, 120)),
        flop=(LEFT, RIGHT, MOVE_1, MOVE_2),
        declares=MOVE_1,
    ),
    "trump": Lesson(
        title="Hold ’Em: the trump",
        text="Flop cards run first, and Bo’s will push you into the pit. But a card from your own hand "
        "may trump it, and run just before. Escape to the flag.",
        hint="Put your own Move 2 in register 1, and answer Trump. Then turn right, and take Move 3 "
        "from the flop.",
        moral="Your own cards can go first, and open registers can adapt. That is all you need for a race.",
        course=Course(5, 5, name="The trump", pits=((2, 3), (3, 2)), flags=((4, 1),)),
        learner=_robot(1, 3, N),
        hand=(RIGHT, BACK_UP, MOVE_2),
        rival=_robot(0, 3, E, (None, 90, 100, 110, 120)),
        flop=(U_TURN, LEFT, MOVE_1, MOVE_3),
        declares=MOVE_1,
    ),
}
