"""What the table and each player may know of a race, built from the permitted fields."""

from dataclasses import dataclass, field
from typing import Literal

from robotable.rally.board.cards import REGISTERS, OptionId, Program, Topic
from robotable.rally.board.course import Course
from robotable.rally.board.robot import Pairs, Robots
from robotable.rally.engine.absence import shown_deadline
from robotable.rally.engine.actions import Answer, Intent, Slot, Switches, TrumpHabit, VariantName
from robotable.rally.engine.events import Fitted, RobotView, figure, fitted
from robotable.rally.engine.referee import Rules, figures
from robotable.rally.engine.state import Phase, RaceState, Timeout
from robotable.rally.holdem.pencils import planned_route
from robotable.rally.holdem.rules import default_card
from robotable.rally.holdem.trumps import stakes
from robotable.rally.option_cards import hooks
from robotable.rally.option_cards.offers import OfferView, Standing, offer_view, standing_choices
from robotable.rally.option_cards.pairs import Pairable, most_pairs, pairable
from robotable.rally.option_cards.secrecy import known_to
from robotable.rally.turn.cleanup import Entry, entries
from robotable.rally.turn.forecast import Ghost, foresee
from robotable.rally.turn.sequence import standings, winners
from robotable.rally.variants import rules_for, switches
from robotable.rally.variants.moving_targets import Routes, routes


@dataclass(frozen=True)
class Declared:
    seat: int
    card: int


@dataclass(frozen=True)
class PublicView:
    phase: Phase | Literal["finished"]
    variant: VariantName
    course: Course
    turn: int
    register: int  # From 1; 0 before the first reveal.
    robots: tuple[RobotView, ...]  # In dock order.
    acted: tuple[int, ...]
    flop: tuple[int, ...]
    button: int | None
    declared: Declared | None
    awaited: tuple[int, ...]
    opens: float | None
    deadline: float | None
    standings: tuple[int, ...]
    winners: tuple[int, ...]
    may_power_down: bool
    """Whether the table's rules have power downs at all. Only a damaged robot may announce one."""
    laser_damage: int
    """The damage of one shot from a robot's laser, before option cards."""
    sites_repair: bool
    """Whether flags and sites repair a robot that ends the turn on them."""
    hand_size: int
    """How many cards an undamaged robot is dealt, before option cards."""
    deciding: Topic | None = None  # While choosing.
    variants: Switches = field(default_factory=dict)
    flag_routes: Routes = ()


@dataclass(frozen=True)
class Outcomes:
    """Both sides of a trump decision, supposing that `rivals` trump as well."""

    trump: tuple[RobotView, ...]
    wait: tuple[RobotView, ...]
    matter: bool
    rivals: tuple[int, ...]
    using: tuple[OptionId, ...] = ()  # Options that are supposed to change their owners' cards.


@dataclass(frozen=True)
class PrivateView:
    asked: bool
    hand: tuple[int, ...]
    draft: tuple[Slot, ...]
    program: Program
    pencils: Program
    power_down: Intent
    ask_to_trump: TrumpHabit
    ghost: tuple[Ghost, ...]
    choices: tuple[Ghost, ...]  # While declaring: where each flop card leads.
    default_card: int | None
    outcomes: Outcomes | None
    entries: tuple[Entry, ...]  # While re-entering. The first is the default.
    offer: OfferView | None
    standing_choices: tuple[Standing, ...]
    stored: dict[OptionId, int]
    programmable: tuple[bool, ...]
    pairs: Pairs  # Of the draft or the program.
    pairable: tuple[Pairable, ...]
    most_pairs: int
    option_actions: tuple[str, ...]  # The types of the option cards' own actions that may be sent now.
    fitted: tuple[Fitted, ...] = ()  # The figure's `options`, with the face-down ones as well.
    selected: Answer | None = None
    timeouts: tuple[Timeout, ...] = ()


def public_view(race: RaceState) -> PublicView:
    question, declaration, rules = race.question, race.declaration, rules_for(race.setup.options)
    return PublicView(
        phase=question.phase if question else "finished",
        variant=race.setup.options.variant,
        course=race.course,
        turn=race.turn,
        register=race.register_number,
        robots=figures(race),
        acted=race.acted,
        flop=race.flop,
        button=race.button,
        declared=Declared(declaration.seat, declaration.card) if declaration else None,
        awaited=race.awaited,
        opens=question.opens if question else None,
        deadline=shown_deadline(race) if question else None,
        standings=standings(race),
        winners=winners(race),
        may_power_down=rules.may_power_down,
        laser_damage=rules.laser_damage,
        sites_repair=rules.sites_repair,
        hand_size=rules.hand_size,
        deciding=race.offer.card if race.offer else None,
        variants=switches(race.setup.options),
        flag_routes=routes(race),
    )


def _outcomes(rules: Rules, race: RaceState, seat: int) -> Outcomes:
    def drawn(robots: Robots) -> tuple[RobotView, ...]:
        return tuple(figure(other, robot, programmed=True) for other, robot in robots.items())

    both = stakes(rules, race, seat)
    return Outcomes(drawn(both.trump), drawn(both.wait), both.matter, both.rivals, both.using)


def private_view(race: RaceState, seat: int) -> PrivateView | None:
    if seat not in race.robots:
        return None
    race, rules = known_to(race, seat), rules_for(race.setup.options)
    course, player, question = race.course, race.players[seat], race.question
    asked = question.phase if question and seat in question.seats else None
    ghosts = race.setup.options.ghost and question is not None
    flop = race.flop if asked == "declaring" and ghosts else ()
    robot, programming = race.robots[seat], asked == "programming"
    free = race.programmable(seat) if programming else []
    return PrivateView(
        asked=asked is not None,
        hand=player.hand,
        draft=player.draft,
        program=robot.known,
        pencils=player.pencils,
        power_down=player.power_down,
        ask_to_trump=player.ask_to_trump,
        ghost=tuple(ghost for _, ghost in planned_route(rules, race, seat)) if ghosts else (),
        choices=tuple(foresee(rules, race, race.robots, seat, race.register, card)[1] for card in flop),
        default_card=default_card(rules, race, seat) if asked == "declaring" else None,
        outcomes=_outcomes(rules, race, seat) if asked == "trumping" else None,
        entries=tuple(entries(course, race.robots, seat)) if asked == "reentering" else (),
        offer=offer_view(race.offer) if race.offer and asked else None,
        standing_choices=standing_choices(race, seat),
        stored={held.card: held.stored for held in robot.options if held.stored},
        programmable=tuple(register in free for register in range(REGISTERS)),
        pairs=tuple(new or old for new, old in zip(player.pairs, robot.pairs, strict=True)),
        pairable=pairable(race, seat),
        most_pairs=most_pairs(race, seat) if programming else 0,
        option_actions=hooks.actions(race, seat) if programming else (),
        fitted=tuple(map(fitted, robot.options)),
        selected=player.selected if asked else None,
        timeouts=player.timeouts,
    )
