"""A real race at one of a seat's past questions. What the seat could not see is drawn afresh."""

from dataclasses import replace

from pydantic_core import to_jsonable_python

from robotable.rally.board.cards import EMPTY, REGISTERS, with_card
from robotable.rally.board.robot import Robot
from robotable.rally.coach.turns import Declaration, Entrant, Scene, Turn, is_lost
from robotable.rally.engine.events import RobotView
from robotable.rally.engine.state import Phase, RaceState
from robotable.rally.variants import rules_for, switches
from robotable.rally.views.bookkeeping import OWN_NOTES, PUBLIC_NOTES, SETTINGS, Marks, OwnNotes, PublicNotes
from robotable.rally.views.race_views import Declared, PrivateView, PublicView
from robotable.rally.views.resampling.sampler import Sampler

_SEED = "coach"  # Never the game's, which would give away the cards that nobody saw.


def _aimed_locks(robot: RobotView) -> tuple[int, ...]:
    """Fire Control's locks, as far as they can be told from those of plain damage (R53)."""
    locks = [register for register in range(REGISTERS) if robot.locks[register]]
    for count in range(len(locks) + 1):
        aimed = tuple(locks[:count])
        if list(Robot(robot.at, robot.facing, robot.at, robot.damage, aimed_locks=aimed).locks) == locks:
            return aimed
    return ()


def _notes(entrant: Entrant, scene: Scene, own: Marks) -> PublicNotes:
    options, course, rules = entrant.options, scene.course, rules_for(entrant.options)
    marks = {
        seat: replace(
            own if seat == entrant.seat else Marks(),
            wreck=rank * is_lost(robot),
            aimed_locks=_aimed_locks(robot),
        )
        for rank, (seat, robot) in enumerate(scene.robots.items(), 1)
    }
    return PublicNotes(
        settings={name: getattr(options, name) for name in SETTINGS} | {"ghost": True},
        marks=marks,
        options_left=int(options.option_cards),
        first_flags=entrant.course.flags if rules.flags_move or rules.boards_turn else (),
        fallen_flags=tuple(index for index, flag in enumerate(course.flags) if course.deadly(flag)),
        programmed=scene.register > 0,
    )


def _race(
    entrant: Entrant, scene: Scene, phase: Phase, marks: Marks, declared: Declared | None = None
) -> RaceState:
    """Face-down option cards are left out, since the log does not name even the seat's own."""
    seat, options, rules = entrant.seat, entrant.options, rules_for(entrant.options)
    robots = {
        other: replace(robot, options=tuple(held for held in robot.options if held.card))
        for other, robot in scene.robots.items()
    }
    mine = robots[seat]
    face_up = (face if isinstance(face, int) else None for face in mine.registers)
    public = PublicView(
        phase=phase,
        variant=options.variant,
        course=scene.course,
        turn=scene.turn,
        register=scene.register,
        robots=tuple(robots.values()),
        acted=scene.acted,
        flop=scene.flop,
        button=scene.button,
        declared=declared,
        awaited=(seat,),
        opens=0,
        deadline=0,
        standings=(),
        winners=(),
        may_power_down=rules.may_power_down,
        laser_damage=rules.laser_damage,
        sites_repair=rules.sites_repair,
        hand_size=rules.hand_size,
        variants=switches(options),
        bookkeeping=PUBLIC_NOTES.dump_python(_notes(entrant, scene, marks), mode="json"),
    )
    own = PrivateView(
        asked=True,
        hand=scene.hand if phase == "programming" else (),
        draft=EMPTY,
        program=tuple(shown or card for shown, card in zip(face_up, scene.program, strict=True)),
        pencils=EMPTY,
        power_down=False,
        ask_to_trump="matters",
        ghost=(),
        choices=(),
        default_card=None,
        outcomes=None,
        entries=(),
        offer=None,
        standing_choices=(),
        stored={},
        programmable=(False,) * REGISTERS,
        pairs=mine.pairs,
        pairable=(),
        most_pairs=0,
        option_actions=(),
        fitted=mine.options,
        own_bookkeeping=OWN_NOTES.dump_python(OwnNotes(seat), mode="json"),
    )
    return Sampler(to_jsonable_python(public) | to_jsonable_python(own), seat).race(_SEED)


def programming_race(entrant: Entrant, turn: Turn, scene: Scene) -> RaceState:
    """With only the seat still to program. Recompile may have locked a register since the deal (R65)."""
    dealt, now = (each.robots[entrant.seat].locks for each in (turn.start, scene))
    late_lock = next((register for register in range(REGISTERS) if now[register] > dealt[register]), None)
    return _race(entrant, scene, "programming", Marks(late_lock=late_lock))


def declaration_race(entrant: Entrant, declaration: Declaration) -> RaceState:
    """The seat is asked to declare or, if the declaration is a rival's, whether it trumps."""
    scene, declarer = declaration.scene, declaration.scene.robots[declaration.seat]
    faces = scene.robots[entrant.seat].registers
    blind = tuple(r for r in range(REGISTERS) if faces[r] == "hidden" and not scene.program[r])
    if declaration.seat == entrant.seat:
        return _race(entrant, scene, "declaring", Marks(blind=blind))
    declarer = replace(declarer, played=with_card(declarer.played, scene.register - 1, declaration.card))
    scene = replace(scene, robots=scene.robots | {declarer.seat: declarer})
    return _race(entrant, scene, "trumping", Marks(blind=blind), Declared(declarer.seat, declaration.card))
