"""What a bot does with option cards. It wraps a bot that plans, and keeps to its views."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import inf

from robotable.core.game import Bot, Decision
from robotable.core.randomness import Dice
from robotable.core.reading import Message
from robotable.rally.board.cards import EMPTY, KINDS, QUARTER_TURNS, REGISTERS, Topic, with_card
from robotable.rally.board.course import Course
from robotable.rally.board.distance import distance, standing
from robotable.rally.board.floor import run_machines, start_register, touch_sites
from robotable.rally.board.movement import drive
from robotable.rally.board.robot import Pair, Robot
from robotable.rally.bots.aims import aims_of, role
from robotable.rally.engine.actions import Choose, Commit, Pairing, StandingChoice, TakeStored
from robotable.rally.engine.events import RobotView
from robotable.rally.option_cards.hooks import usual_motion
from robotable.rally.option_cards.offers import ChoiceView, OfferView
from robotable.rally.views.race_views import PrivateView, PublicView

THINKING_SECONDS = 0.6
GYROSCOPE: Topic = "gyroscopic_stabilizer"
_GEARS = ("brakes", "fourth_gear", "reverse_gear")
_WEAPONS = ("pressor_beam", "tractor_beam", "mini_howitzer", "scrambler", "radio_control", "fire_control")
# The cards that it keeps in Tricksy, best first: they help in every turn, and need no judgement.
_FAVOURITES = (
    "extra_memory",
    "mechanical_arm",
    "double_barreled_laser",
    "ablative_coat",
    "rear_firing_laser",
)
# A bot decides once for each question, so it could not program a hand that it had recompiled by itself.
# The other two spare the table questions to which it would give the default.
_HABITS: dict[Topic, str] = {"recompile": "few_moves", "armour": "survive", "forfeit": "oldest"}

Score = tuple[bool, int, float]  # As `standing` gives it: the lowest is the best.


def _gains(new: Score, old: Score) -> bool:
    """Whether `new` is better by a whole cell. The bot that planned `old` may know the floor better."""
    return (*new[:2], new[2] + 1) <= old


class _OptionPlanner:
    def __init__(self, view: PublicView, own: PrivateView, seat: int) -> None:
        self.view, self.own = view, own
        self.own_robot = me = self._robot_view(seat)
        self.aims = dict(zip((robot.seat for robot in view.robots), aims_of(view), strict=False))
        self.course = self._course_for(me)
        self.robot = Robot(me.at, me.facing, me.archive, registers=own.program, pairs=own.pairs)
        self.register = max(0, view.register - 1)
        self.steady = any(held.card == GYROSCOPE and held.on for held in me.options)

    def _robot_view(self, seat: int | None) -> RobotView:
        return next(robot for robot in self.view.robots if robot.seat == seat)

    def _course_for(self, robot: RobotView) -> Course:
        """With the cells that a robot is heading for as its flags."""
        flags, aim = self.view.course.flags, self.aims.get(robot.seat)
        if not aim:
            return self.view.course.with_flags(flags[robot.flags :])
        home = (home.flag for home in self.view.homes if home.board == aim.haven)
        return self.view.course.with_flags(
            (*(flags[flag] for flag in aim.flags), *home, *(aim.prey or aim.posts)[:1])
        )

    def _score(self, robot: Robot, pencils: Sequence[int | None] = EMPTY, *, steady: bool = False) -> Score:
        """Where the rest of a program leads, with no rivals or lasers. An unknown card counts as none."""
        robots = {0: robot}
        for register in range(self.register, REGISTERS):
            course = self.course.during(register)
            moved = start_register(course, robots, register)
            if card := robot.registers[register] or pencils[register]:
                moved = drive(course, moved, 0, usual_motion(robot, register, card))
            facing = moved[0].facing
            end = touch_sites(course, run_machines(course, moved, register))[0]
            robots = {0: replace(end, facing=facing) if steady or self.steady else end}
        return standing(self.course, robots[0])

    def _with_pairs(self, robot: Robot) -> Iterator[Robot]:
        """Each program that differs by one pair, made with the register's own card and the spare ones."""
        free = [register for register in range(REGISTERS) if self.own.programmable[register]]
        for register, way in product(free, self.own.pairable):
            others = with_card(robot.registers, register, None)
            moves = {KINDS[card]: card for card in way.moves if card not in others}
            turns = {KINDS[card]: card for card in way.turns if card not in others}
            for move, turn in product(moves.values(), turns.values()):
                pairs = with_card(robot.pairs, register, Pair(turn, way.option))
                yield replace(robot, registers=with_card(robot.registers, register, move), pairs=pairs)

    def improve(self, plan: Commit, *, bare: bool) -> Iterator[Message]:
        """The plan, after the standing choices that suit it. A `bare` one gets a pair, if that helps."""
        placed = (slot if isinstance(slot, int) else None for slot in plan.registers)
        cards = tuple(new or locked for new, locked in zip(placed, self.own.program, strict=True))
        robot, pencils = replace(self.robot, registers=cards), plan.pencils or EMPTY
        known = all(
            card or pencil or locked
            for card, pencil, locked in zip(cards, pencils, self.own_robot.locks, strict=True)
        )
        if bare and known and self.own.most_pairs:
            paired = min(self._with_pairs(robot), key=lambda each: self._score(each, pencils), default=robot)
            if _gains(self._score(paired, pencils), self._score(robot, pencils)):
                robot = paired
                pairs = tuple(Pairing(card=p.card, option=p.option) if p else None for p in robot.pairs)
                plan = plan.model_copy(update={"registers": robot.registers, "pairs": pairs})
        shown = {held.card for held in self.own_robot.options}
        for setting in self.own.standing_choices:
            # It would rather show a face-down card, by being asked, than never use it (V2).
            usual = setting.current if setting.card in shown else setting.choices[0].value
            wanted = _HABITS.get(setting.card, usual)
            if setting.card == GYROSCOPE and not bare:
                continue
            if setting.card == GYROSCOPE:
                helps = known and _gains(
                    self._score(robot, pencils, steady=True), self._score(robot, pencils)
                )
                wanted = "always" if helps else "never"
            if wanted != setting.current:
                yield StandingChoice(card=setting.card, value=wanted)
        yield plan

    def _after_moving(self, choice: ChoiceView) -> Score:
        assert choice.at and choice.facing
        rest, wreck = with_card(self.robot.registers, self.register, None), self.view.course.deadly(choice.at)
        moved = replace(self.robot, at=choice.at, facing=choice.facing, registers=rest, wreck=wreck)
        return self._score(moved, with_card(self.own.pencils, self.register, None))

    def _after_swapping(self, choice: ChoiceView) -> Score:
        robot = replace(self.robot, registers=with_card(self.robot.registers, self.register, choice.card))
        if choice.card != self.own.program[self.register]:
            robot = replace(robot, pairs=with_card(robot.pairs, self.register, None))
        return self._score(robot, self.own.pencils)

    def _setback(self, choice: ChoiceView) -> float:
        """How far the target would be from its flag. A pit is farther than anything."""
        assert choice.at
        target = self._robot_view(choice.seat)
        course = self._course_for(target)
        return inf if course.deadly(choice.at) else distance(course, 0, choice.at, target.facing)

    def _at_team_mate(self, offer: OfferView) -> bool:
        target, team = offer.choices[0].seat, role(self.own_robot).team
        return team is not None and target is not None and role(self._robot_view(target)).team == team

    def choose(self, offer: OfferView) -> int:
        choices = offer.choices
        match offer.card:
            case card if card in _GEARS:
                return int(self._after_moving(choices[1]) < self._after_moving(choices[0]))
            case "conditional_program" if self.view.register:
                return int(self._after_swapping(choices[1]) < self._after_swapping(choices[0]))
            case "conditional_program":  # A turn on the spot is the likeliest to avert a fall.
                turns = (i for i, c in enumerate(choices) if c.card and KINDS[c.card] in QUARTER_TURNS)
                return next(turns, len(choices) - 1)
            case "abort_switch":
                return int(self._score(self.robot, self.own.pencils)[0])
            case "tricksy":
                return min(
                    range(len(choices)),
                    key=lambda i: (*_FAVOURITES, choices[i].option).index(choices[i].option),
                )
            case card if card in _WEAPONS and self._at_team_mate(offer):
                return 0
            case "pressor_beam" | "tractor_beam":
                return int(self._setback(choices[1]) > self._setback(choices[0]))
            case "mini_howitzer":
                return int(self._setback(choices[1]) >= self._setback(choices[0]))
            case "scrambler" | "radio_control" | "fire_control":
                return 1
            case _:
                return offer.default


def _with_stored_card(own: PrivateView) -> PrivateView:
    return replace(own, hand=tuple(sorted((*own.hand, own.stored["flywheel"]))))


def with_options(bot: Bot, bare: bool, view: PublicView, own: PrivateView, seat: int, dice: Dice) -> Decision:
    """Unless it plans with `bare` cards, the bot sees to pairs, the stabilizer, Brakes and the Gears."""
    if own.offer and (bare or own.offer.card not in _GEARS):
        return Decision((Choose(choice=_OptionPlanner(view, own, seat).choose(own.offer)),), THINKING_SECONDS)
    if view.phase != "programming" or not own.standing_choices:
        return bot(view, own, seat, dice)
    taking = "take_stored" in own.option_actions
    decision = bot(view, _with_stored_card(own) if taking else own, seat, dice)
    *first, plan = decision.actions
    assert isinstance(plan, Commit)
    take = [TakeStored()] if taking and own.stored["flywheel"] in plan.registers else []
    return replace(
        decision, actions=(*take, *first, *_OptionPlanner(view, own, seat).improve(plan, bare=bare))
    )
