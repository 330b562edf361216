"""What a player has seen of a race and no screen draws. With it, a view is enough to go on with the race.

Views carry it as plain data whose form is no part of the protocol. Only `from_view` and our bots read it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import cast

from pydantic import TypeAdapter

from robotable.core.grid import Cell, Direction
from robotable.core.plain import Data
from robotable.rally.board.cards import EMPTY, OptionId, Program, Topic
from robotable.rally.board.lasers import Shot
from robotable.rally.board.layout import PRINTED
from robotable.rally.board.robot import Held, Pairs, Robot
from robotable.rally.engine.actions import Slot
from robotable.rally.engine.state import Move, Offer, PlayerState, RaceState, Task
from robotable.rally.option_cards.deck import CARDS, DECIDERS
from robotable.rally.option_cards.secrecy import known_to

# The table options that the view's other fields do not give away.
SETTINGS = ("timer", "pace_hours", "lives", "play_on", "ghost", "option_cards")


@dataclass(frozen=True)
class Marks:
    """Of one robot. The fields are those of `Robot` and `PlayerState`."""

    wreck: int = 0
    aimed_locks: tuple[int, ...] = ()
    blind: tuple[int, ...] = ()
    adrift: bool = False
    late_lock: int | None = None


@dataclass(frozen=True)
class PublicNotes:
    """What everyone has seen. Fields without a comment are those of `RaceState`."""

    settings: dict[str, bool | int | None] = field(default_factory=dict)
    marks: dict[int, Marks] = field(default_factory=dict)
    options_left: int = 0  # In the deck.
    option_discards: tuple[str, ...] = ()  # Left out if they may have been lost face down (V2).
    first_flags: tuple[Cell, ...] = ()  # Where they started, once the course has changed.
    fallen_flags: tuple[int, ...] = ()
    covered_pits: tuple[Cell, ...] = ()
    programmed: bool = False
    pushed: dict[int, int] = field(default_factory=dict)
    wrecks: dict[int, int] = field(default_factory=dict)
    seized: bool = False
    capped: bool = False
    opening: tuple[Task, ...] = ()  # Before the first deal, the agenda.


@dataclass(frozen=True)
class Use:
    """What an option card has done in this register. The fields are those of `Held`."""

    seat: int
    card: str
    spent: tuple[Direction, ...] = ()
    touched: Cell | None = None


@dataclass(frozen=True)
class Interruption:
    """Where an offer has stopped the turn. `asking` is the task that puts the offer."""

    asking: Task
    agenda: tuple[Task, ...]
    move: Move | None = None
    shots: tuple[Shot, ...] = ()
    scored: tuple[int, ...] = ()
    uses: tuple[Use, ...] = ()
    # For a shot of Fire Control at a face-down card, that card's place among the target's (R53).
    picked: dict[int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Plan:
    """What a team-mate's ghost is worked out from (T3). The fields are those of `Robot` and `PlayerState`."""

    registers: Program = EMPTY
    loaded_pairs: Pairs = EMPTY
    options: tuple[OptionId, ...] = ()
    draft: tuple[Slot, ...] = EMPTY
    pairs: Pairs = EMPTY
    pencils: Program = EMPTY
    standing_choices: dict[Topic, str] = field(default_factory=dict)

    @property
    def placed(self) -> list[int]:
        """The cards that it has taken from the hand, or has locked."""
        paired = (pair.card for pair in (*self.loaded_pairs, *self.pairs) if pair)
        return [card for card in (*self.registers, *self.draft, *paired) if isinstance(card, int)]


@dataclass(frozen=True)
class OwnNotes:
    """What one seat has seen besides."""

    seat: int
    spare: tuple[int, ...] = ()
    trumped: bool = False
    interruption: Interruption | None = None
    plans: dict[int, Plan] = field(default_factory=dict)


PUBLIC_NOTES, OWN_NOTES = TypeAdapter(PublicNotes), TypeAdapter(OwnNotes)


def public_notes(race: RaceState) -> Data:
    options, printed, layout = race.setup.options, race.setup.course, race.layout
    changed = layout != PRINTED
    marks = {
        seat: Marks(robot.wreck, robot.aimed_locks, robot.blind, robot.adrift, late_lock)
        for seat, robot in race.robots.items()
        if (late_lock := race.players[seat].late_lock) is not None
        or robot.wreck
        or robot.aimed_locks
        or robot.blind
        or robot.adrift
    }
    notes = PublicNotes(
        settings={name: getattr(options, name) for name in SETTINGS},
        marks=marks,
        options_left=len(race.option_deck),
        option_discards=() if options.secret_options else race.option_discards,
        first_flags=printed.flags if changed else (),
        fallen_flags=layout.fallen,
        covered_pits=tuple(sorted({*layout.turned(printed).pits} - {*race.course.pits})) if changed else (),
        programmed=race.programmed,
        pushed=race.pushed,
        wrecks=race.wrecks,
        seized=race.seized,
        capped=race.capped,
        opening=race.agenda if race.turn == 1 and Task("deal") in race.agenda else (),
    )
    plain: Data = PUBLIC_NOTES.dump_python(notes, mode="json", exclude_defaults=True)
    return plain


def _plan(robot: Robot, player: PlayerState) -> Plan:
    options = tuple(held.card for held in robot.options)
    return Plan(
        robot.known, robot.pairs, options, player.draft, player.pairs, player.pencils, player.standing_choices
    )


def own_notes(race: RaceState, seat: int, team_mates: Iterable[int]) -> Data:
    """`team_mates` are those whose ghosts the seat may see."""
    notes = OwnNotes(
        seat,
        race.players[seat].spare,
        race.declaration is not None and seat in race.declaration.trumps,
        _interruption(race, race.offer, seat) if race.offer else None,
        {mate: _plan(race.robots[mate], race.players[mate]) for mate in team_mates},
    )
    plain: Data = OWN_NOTES.dump_python(notes, mode="json", exclude_defaults=True)
    return plain


def _asking(race: RaceState, offer: Offer) -> Task:
    assert race.question
    [owner], steps = race.question.seats, DECIDERS[cast(Topic, offer.card)].card_steps
    if "ask_owner" in steps:
        last = offer.choices[-1].task
        beam = last.details[2:3] if last and offer.card in CARDS else ()
        return Task("option", owner, (offer.card, "ask_owner", *beam))
    in_register = ("before_reveal", "after_reveal", "running", "aim", "reach")
    moments = ("programmed", "ready") if race.register < 0 else in_register
    return Task("hook", owner, (offer.card, next(moment for moment in moments if moment in steps)))


def _interruption(whole: RaceState, offer: Offer, viewer: int) -> Interruption:
    race = known_to(whole, viewer)

    def known(seat: int | None, card: object) -> Held | None:
        return None if seat is None else race.robots[seat].held(str(card))

    # A hook of a card that its robot does not hold does nothing, and may be that of a face-down card.
    agenda = tuple(task for task in race.agenda if task.name != "hook" or known(task.seat, task.details[0]))
    shots = tuple(s if known(s.target, s.strips) else replace(s, strips=None) for s in race.shots)
    uses = tuple(
        Use(seat, held.card, held.spent, held.touched)
        for seat, robot in race.robots.items()
        for held in robot.options
        if held.spent or held.touched
    )
    picked = {
        index: place
        for index, shot in enumerate(race.shots)
        if shot.target is not None and not shots[index].strips
        for place, held in enumerate(whole.robots[shot.target].options)
        if held.card == shot.strips
    }
    return Interruption(_asking(race, offer), agenda, race.move, shots, race.scored, uses, picked)
