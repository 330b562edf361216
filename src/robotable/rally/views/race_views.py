"""What the table and each player may know of a race, built from the permitted fields."""

from dataclasses import dataclass, field
from typing import Literal

from robotable.core.plain import Data
from robotable.rally.board.cards import REGISTERS, OptionId, Program, Subject
from robotable.rally.board.course import Course
from robotable.rally.board.robot import Pairs, Robots
from robotable.rally.engine.absence import shown_deadline
from robotable.rally.engine.actions import Answer, Intent, Slot, Switches, TrumpHabit, VariantName
from robotable.rally.engine.events import Fitted, Home, RobotView, fitted, robot_view
from robotable.rally.engine.referee import Rules, robot_views
from robotable.rally.engine.state import Entry, Phase, RaceState, Timeout
from robotable.rally.holdem.pencils import planned_route
from robotable.rally.holdem.rules import default_card
from robotable.rally.holdem.trumps import stakes
from robotable.rally.option_cards import hooks
from robotable.rally.option_cards.offers import OfferView, Standing, offer_view, standing_choices
from robotable.rally.option_cards.pairs import Pairable, most_pairs, pairable
from robotable.rally.option_cards.secrecy import known_to
from robotable.rally.turn.cleanup import entries
from robotable.rally.turn.forecast import Ghost, foresee
from robotable.rally.variants import rules_for, switches
from robotable.rally.variants.moving_targets import Routes, routes
from robotable.rally.views.bookkeeping import own_notes, public_notes


@dataclass(frozen=True)
class Declared:
    """A flop card that may be trumped."""

    seat: int
    """The seat that has declared it."""
    card: int
    """The card."""


@dataclass(frozen=True)
class PublicView:
    """What anyone may know of a race."""

    phase: Phase | Literal["finished"]
    """What the table is waiting for.

    - `programming`: programs.
    - `announcing`, `waking`: whether a robot powers down, or stays down.
    - `declaring`, `trumping`: a flop card for an open register, and whether rivals trump it.
    - `choosing`: the answer to an option card's offer.
    - `reentering`: where a destroyed robot comes back, or where a robot starts in Capture the Flag.
    - `finished`: nothing.
    """
    variant: VariantName
    """Classic RoboRally, or Hold 'Em."""
    course: Course
    """The course as it lies now, without the pits that flags and archives cover. With Moving Targets, flags
    may share a cell, and a fallen flag is listed where it fell until the next register. A flag that a robot
    carries is at `[-1, -1]`.
    """
    turn: int
    """The turn's number, from 1."""
    register: int
    """From 1, or 0 before the first reveal."""
    robots: tuple[RobotView, ...]
    """Every robot, in dock order."""
    acted: tuple[int, ...]
    """The seats that have run a card in this register."""
    flop: tuple[int, ...]
    """The shared cards of Hold 'Em. Otherwise empty."""
    button: int | None
    """The seat with the Button in Hold 'Em. Otherwise null."""
    declared: Declared | None
    """The card that may be trumped now, or null."""
    awaited: tuple[int, ...]
    """The seats that have yet to answer. It also lists those who never trump, to keep that secret."""
    opens: float | None
    """The table time at which playback ends and the clock starts. Earlier answers count. Null once the race
    is over.
    """
    deadline: float | None
    """The table time at which everyone still awaited gets a default. It moves earlier while they are all
    away, and back when one returns. Null once the race is over.
    """
    standings: tuple[int, ...]
    """Every seat, best first."""
    winners: tuple[int, ...]
    """The seats that have won so far."""
    may_power_down: bool
    """Whether the table's rules have power downs at all. Only a damaged robot may announce one."""
    laser_damage: int
    """The damage of one shot from a robot's laser, before option cards."""
    sites_repair: bool
    """Whether flags and sites repair a robot that ends the turn on them."""
    hand_size: int
    """How many cards an undamaged robot is dealt, before option cards."""
    deciding: Subject | None = None
    """While `choosing`, what the awaited seat is asked about. Otherwise null."""
    variants: Switches = field(default_factory=dict)
    """The variant options that are on, with their values, such as `{"turn_cap": 10}`."""
    flag_routes: Routes = ()
    """With Moving Targets: for each flag, its cell after each of the five registers, or null where it has
    fallen. It supposes that no board turns.
    """
    teams: tuple[tuple[int, ...], ...] = ()
    """In a team game, the seats of each team, by the team's number. Otherwise empty."""
    homes: tuple[Home, ...] = ()
    """In Capture the Flag, the two home boards. Otherwise empty."""
    bookkeeping: Data = field(default_factory=dict)
    """What else everyone has seen, for the library's `rally.from_view`. Its form may change."""


@dataclass(frozen=True)
class Outcomes:
    """Both sides of a decision to trump."""

    trump: tuple[RobotView, ...]
    """The robots if you trump: at the end of the register, or just before the next declared card runs."""
    wait: tuple[RobotView, ...]
    """The robots at that moment if you do not."""
    matter: bool
    """Whether the choice can make a difference."""
    rivals: tuple[int, ...]
    """The seats that are supposed to trump as well."""
    using: tuple[OptionId, ...] = ()
    """The option cards that are supposed to change their owners' moves."""


@dataclass(frozen=True)
class TeamGhost:
    """What a team-mate is planning."""

    seat: int
    """The team-mate's seat."""
    ghost: tuple[Ghost, ...]
    """As in its own view: the route of its draft, or of its program."""


@dataclass(frozen=True)
class PrivateView:
    """What a seat's view has beside the public fields."""

    asked: bool
    """Whether the table needs your answer. Trust it over `awaited`."""
    hand: tuple[int, ...]
    """Your cards."""
    draft: tuple[Slot, ...]
    """The registers of your last `draft`."""
    program: Program
    """The cards in your registers. A card that a Scrambler has put there is null until its reveal."""
    pencils: Program
    """The flop card that you have pencilled in for each register, or null."""
    power_down: Intent
    """Your answer to "power down?" ahead of the question."""
    ask_to_trump: TrumpHabit
    """When you want to be asked about trumping."""
    ghost: tuple[Ghost, ...]
    """Your route if nobody interferes, a step for each register."""
    choices: tuple[Ghost, ...]
    """While `declaring`, where each flop card leads."""
    default_card: int | None
    """While `declaring`, the card that is played if your time runs out. Otherwise null."""
    outcomes: Outcomes | None
    """While `trumping`, what each answer leads to. Otherwise null."""
    entries: tuple[Entry, ...]
    """While `reentering`, every legal way back. The first is the default."""
    offer: OfferView | None
    """While `choosing`, what you are asked. Otherwise null."""
    standing_choices: tuple[Standing, ...]
    """How each of your option cards decides for you, then `armour` and `forfeit`. Empty while you hold no
    card.
    """
    stored: dict[OptionId, int]
    """The program cards that lie on your option cards, by the option card's id."""
    programmable: tuple[bool, ...]
    """While `programming`, whether each register is yours to fill."""
    pairs: Pairs
    """For each register of your draft or program, the turning card that shares it, or null."""
    pairable: tuple[Pairable, ...]
    """The pairs that your option cards allow from your hand."""
    most_pairs: int
    """How many pairs your program may add."""
    option_actions: tuple[str, ...]
    """Which of the actions `recompile` and `take_stored` you may send now."""
    fitted: tuple[Fitted, ...] = ()
    """Your robot's `options`, with the face-down cards named."""
    selected: Answer | None = None
    """The answer that you have kept with `select` for this question, or null."""
    timeouts: tuple[Timeout, ...] = ()
    """The defaults that were played for you in this turn and the last, oldest first."""
    team_ghosts: tuple[TeamGhost, ...] = ()
    """While `programming` in a team game, the ghost of each team-mate (T3). Empty if `ghost` is off."""
    own_bookkeeping: Data = field(default_factory=dict)
    """As `bookkeeping`, for what you have seen."""


def public_view(race: RaceState) -> PublicView:
    question, declaration, rules = race.question, race.declaration, rules_for(race.setup.options)
    offer = race.offer_to(question.seats[0]) if question else None
    return PublicView(
        phase=question.phase if question else "finished",
        variant=race.setup.options.variant,
        course=race.course,
        turn=race.turn,
        register=race.register_number,
        robots=robot_views(race),
        acted=race.acted,
        flop=race.flop,
        button=race.button,
        declared=Declared(declaration.seat, declaration.card) if declaration else None,
        awaited=race.awaited,
        opens=question.opens if question else None,
        deadline=shown_deadline(race) if question else None,
        standings=rules.contest.standings(race),
        winners=rules.contest.winners(race),
        may_power_down=rules.may_power_down,
        laser_damage=rules.laser_damage,
        sites_repair=rules.sites_repair,
        hand_size=rules.hand_size,
        deciding=offer.card if offer else None,
        variants=switches(race.setup.options),
        flag_routes=routes(race),
        teams=rules.contest.teams(race),
        homes=rules.contest.homes(race),
        bookkeeping=public_notes(race),
    )


def _outcomes(rules: Rules, race: RaceState, seat: int) -> Outcomes:
    def drawn(robots: Robots) -> tuple[RobotView, ...]:
        return tuple(robot_view(other, robot, programmed=True) for other, robot in robots.items())

    both = stakes(rules, race, seat)
    return Outcomes(drawn(both.trump), drawn(both.wait), both.matter, both.rivals, both.using)


def _ghost(rules: Rules, race: RaceState, seat: int) -> tuple[Ghost, ...]:
    shown = race.setup.options.ghost and race.question
    return tuple(ghost for _, ghost in planned_route(rules, race, seat)) if shown else ()


def _programming_with(race: RaceState, seat: int) -> list[int]:
    """The team-mates whose plans a seat may see now (T3)."""
    team, question = race.robots[seat].team, race.question
    if team is None or not question or question.phase != "programming" or not race.setup.options.ghost:
        return []
    return sorted(mate for mate, robot in race.robots.items() if robot.team == team and mate != seat)


def private_view(race: RaceState, seat: int) -> PrivateView | None:
    if seat not in race.robots:
        return None
    rules = rules_for(race.setup.options)
    mates = _programming_with(race, seat)
    team_ghosts = tuple(TeamGhost(mate, _ghost(rules, known_to(race, mate), mate)) for mate in mates)
    notes = own_notes(race, seat, mates)
    race = known_to(race, seat)
    player, question, offer = race.players[seat], race.question, race.offer_to(seat)
    asked = question.phase if question and seat in question.seats else None
    flop = race.flop if asked == "declaring" and race.setup.options.ghost else ()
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
        ghost=_ghost(rules, race, seat),
        choices=tuple(foresee(rules, race, race.robots, seat, race.register, card)[1] for card in flop),
        default_card=default_card(rules, race, seat) if asked == "declaring" else None,
        outcomes=_outcomes(rules, race, seat) if asked == "trumping" else None,
        entries=tuple(entries(rules, race, seat)) if asked == "reentering" else (),
        offer=offer_view(offer) if offer and asked else None,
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
        team_ghosts=team_ghosts,
        own_bookkeeping=notes,
    )
