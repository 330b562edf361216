"""The review of a game, a turn at a time. The same log always gives the same review."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from robotable.core.game import Cancelled
from robotable.rally.board.cards import EMPTY, REGISTERS, OptionId, Program, with_card
from robotable.rally.bots.option_use import GYROSCOPE
from robotable.rally.coach.judge import NOTICEABLE, Judge
from robotable.rally.coach.positions import declaration_race, programming_race
from robotable.rally.coach.progress import progress, turning_points
from robotable.rally.coach.report import GRADES, Judgement, Review, TurnReview, Upset
from robotable.rally.coach.turns import Declaration, Entrant, Scene, Turn, as_revealed, on_course
from robotable.rally.option_cards.deck import CARDS
from robotable.rally.variants import rules_for, switches

MOST_TURNS = 60
# The option cards whose effect on their owner's route the simulator has.
_ALLOWED_FOR: frozenset[OptionId] = frozenset(
    (
        *("brakes", "fourth_gear", "reverse_gear", "crab_legs", "dual_processor", "gyroscopic_stabilizer"),
        *("mechanical_arm", "extra_memory", "double_barreled_laser", "rear_firing_laser"),
    )
)
_TRUMP_REACH = 8  # Cells. Two robots that are further apart cannot meet with one card each.


def _as_planned(turn: Turn, scene: Scene, seat: int) -> Scene:
    """The stabilizer is switched on after programming, but is part of the plan."""
    later = turn.revealed.get(1, scene.robots)[seat].options
    steady = any(held.card == GYROSCOPE and held.on for held in later)
    robot = scene.robots[seat]
    options = tuple(replace(held, on=steady) if held.card == GYROSCOPE else held for held in robot.options)
    return replace(scene, robots=scene.robots | {seat: replace(robot, options=options)})


def _whole_program_known(turn: Turn, scene: Scene, seat: int) -> bool:
    """The log has a pair only from its reveal."""
    may_pair = any(held.card and CARDS[held.card].pair_moves for held in scene.robots[seat].options)
    return not may_pair or "hidden" not in as_revealed(turn, seat).registers


def _declared(turn: Turn, seat: int) -> Program:
    cards: Program = EMPTY
    for each in turn.declarations:
        if each.seat == seat:
            cards = with_card(cards, each.scene.register - 1, each.card)
    return cards


def _may_trump(declaration: Declaration, seat: int) -> bool:
    """Whether the seat had a card to run, and was near enough for that to be worth working out."""
    scene = declaration.scene
    robot, declarer = scene.robots[seat], scene.robots[declaration.seat]
    has_card = robot.condition == "running" and isinstance(robot.registers[scene.register - 1], int)
    near = abs(robot.at[0] - declarer.at[0]) + abs(robot.at[1] - declarer.at[1]) <= _TRUMP_REACH
    return has_card and seat not in scene.acted and robot.controller is None and near


def _answers(entrant: Entrant, turn: Turn) -> Iterator[Judgement]:
    """The seat's declarations and trumps, unless a bot made them."""
    seat = entrant.seat
    for each in (each for each in turn.declarations if not each.scene.bot):
        if each.seat == seat:
            yield Judge(declaration_race(entrant, each), seat).declaration(each.card)
        elif _may_trump(each, seat):
            race = declaration_race(entrant, each)
            matters = race.declaration and seat in (race.declaration.cases or ())
            if matters and (judged := Judge(race, seat).trump(trumped=seat in each.trumpers)):
                yield judged


def _upset(turn: Turn) -> Upset | None:
    return min(turn.upsets, key=lambda upset: upset.kind == "shot", default=None)


def _rivals_doing(review: TurnReview) -> bool:
    """Whether all went to plan until the upset, and the player then made the best of it."""
    assert review.upset
    program, *answers = review.judgements
    until = REGISTERS if review.upset.kind == "shot" else review.upset.register - 1
    steps = zip(program.own.route[:until], review.route, strict=False)
    as_planned = all((planned.at, planned.facing) == (real.at, real.facing) for planned, real in steps)
    return as_planned and all(answer.grade == "best" for answer in answers)


def review_turn(entrant: Entrant, turn: Turn) -> TurnReview:
    seat, start, scene = entrant.seat, turn.start, turn.programming
    answers = tuple(_answers(entrant, turn))
    options = (scene or start).robots[seat].options
    review = TurnReview(
        turn=start.turn,
        course=None if start.course == entrant.course else start.course,
        flag_routes=(),
        robots=tuple(start.robots.values()),
        hand=scene.hand if scene else (),
        flop=start.flop,
        played="down" if start.robots[seat].condition == "down" else "no_cards",
        grade=max((each.grade for each in answers), key=GRADES.index, default=None),
        judgements=answers,
        hand_rank=None,
        route=tuple(turn.route.values()),
        upset=_upset(turn),
        left_out=tuple(dict.fromkeys(held.card for held in options if held.card not in _ALLOWED_FOR)),
    )
    if not scene:
        return review
    if not _whole_program_known(turn, scene, seat):
        return replace(review, played="unknown")
    judge = Judge(programming_race(entrant, turn, _as_planned(turn, scene, seat)), seat)
    pairs = as_revealed(turn, seat).pairs
    planned = judge.loaded(turn.program, pairs, _declared(turn, seat))
    program = judge.program(planned, pairs)
    review = replace(
        review,
        flag_routes=judge.view.flag_routes,
        played="bot" if scene.bot else "timeout" if turn.timed_out else "self",
        judgements=(program, *answers),
        hand_rank=judge.hand_rank(),
    )
    if review.played == "self":
        review = replace(review, grade=max(review.grade or "best", program.grade, key=GRADES.index))
    end = turn.end.robots[seat]
    if end.role:  # Its flags may have changed through no doing of its own, so the end cannot be valued.
        return review
    if review.upset and (turn.end.register == REGISTERS or not on_course(end)) and _rivals_doing(review):
        finished = end.place and program.own.route[-1].flags == end.flags
        gain = 0 if finished else judge.worth_of(end) - planned.worth
        if abs(gain) > NOTICEABLE:
            review = replace(review, upset=replace(review.upset, luck="good" if gain > 0 else "bad"))
    return review


def _hand_missing(entrant: Entrant, turn: Turn) -> bool:
    robot = turn.start.robots[entrant.seat]
    cards = rules_for(entrant.options).hand_size - robot.damage
    return robot.condition == "running" and cards > 0 and not turn.dealt


def review_game(entrant: Entrant, turns: Sequence[Turn], cancelled: Cancelled = lambda: False) -> Review:
    """Its `names` and `robots` are the table's to fill in. If it is cancelled, it lacks some turns."""
    seat = entrant.seat
    raced = [turn for turn in turns if on_course(turn.start.robots[seat]) and turn.end.register]
    withheld = max((n for n, turn in enumerate(raced, 1) if _hand_missing(entrant, turn)), default=0)
    known, ordered = raced[withheld:], rules_for(entrant.options).contest.flags_in_order
    return Review(
        seat=seat,
        names=(),
        robots=(),
        course=entrant.course,
        variants=switches(entrant.options),
        turns=tuple(review_turn(entrant, turn) for turn in known[-MOST_TURNS:] if not cancelled()),
        withheld=withheld,
        skipped=max(0, len(known) - MOST_TURNS),
        progress=progress(turns, ordered=ordered),
        turning_points=tuple(turning_points(turns, ordered=ordered)),
    )
