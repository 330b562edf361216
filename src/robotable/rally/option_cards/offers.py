"""Answering an offer, letting one run out, and answering ahead with a standing choice."""

from dataclasses import dataclass

from robotable.core.errors import Refusal
from robotable.core.grid import Cell, Direction
from robotable.rally.board.cards import OptionId, Subject, Topic
from robotable.rally.engine.actions import Choose, StandingChoice
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Choice, Offer, Params, RaceState
from robotable.rally.option_cards.card import Decider
from robotable.rally.option_cards.deck import ARMOUR, CARDS, DECIDERS, FORFEIT
from robotable.rally.option_cards.wording import english

_ASKING = ("ask", "trouble")  # The standing choices under which a card puts questions.


@dataclass(frozen=True)
class ChoiceView:
    """One answer to an offer, with its outcome if there is one to outline on the board."""

    label: str
    """The answer in English."""
    card: int | None
    """The program card that it is about, or null."""
    option: OptionId | None
    """The option card that it is about, or null."""
    seat: int | None
    """The seat whose robot would end `at` a cell, or null."""
    at: Cell | None
    """Where that robot would end. Without a `seat`, the site that is chosen, or null."""
    facing: Direction | None
    """The way that the robot would face, or null."""
    code: str
    """What `label` says, as a stable code, for a client that has its own words."""
    params: Params
    """The values in `label`. `option` is an option card's id, and `card` is a program card's priority."""


@dataclass(frozen=True)
class OfferView:
    """A question from an option card."""

    card: Subject
    """The option card; or `armour`, giving one up in place of damage; or `forfeit`, losing one with a life;
    or `tricksy`, keeping one of three.
    """
    question: str
    """The question in English."""
    choices: tuple[ChoiceView, ...]
    """The possible answers."""
    default: int
    """The index of the choice that is made if your time runs out."""
    code: str
    """What `question` says, as a stable code."""
    params: Params
    """The values in `question`, named as in a choice."""


@dataclass(frozen=True)
class Setting:
    """One way in which an option card can decide for you."""

    value: str
    """What `standing_choice` takes."""
    label: str
    """Its meaning in English."""
    reveals: bool
    """Whether it puts questions, which would show rivals a card that is still face down."""


@dataclass(frozen=True)
class Standing:
    """How one option card decides for you."""

    card: Topic
    """The option card, `armour` or `forfeit`."""
    name: str
    """Its name in English."""
    choices: tuple[Setting, ...]
    """The ways in which it can decide."""
    current: str
    """The `value` that holds now."""


def _choice_view(choice: Choice) -> ChoiceView:
    label, shown = choice.label, (choice.card, choice.option, choice.seat, choice.at, choice.facing)
    return ChoiceView(english(label), *shown, label.code, label.params)


def offer_view(offer: Offer) -> OfferView:
    question, choices = offer.question, tuple(map(_choice_view, offer.choices))
    return OfferView(offer.card, english(question), choices, offer.default, question.code, question.params)


def _deciders(race: RaceState, seat: int) -> list[Decider]:
    held = [CARDS[held.card] for held in race.robots[seat].options]
    return [*held, ARMOUR, FORFEIT] if held else []


def _setting(race: RaceState, seat: int, decider: Decider, value: str) -> Setting:
    held = race.robots[seat].held(decider.id)
    reveals = bool(held and held.secret and value in _ASKING)
    return Setting(value, decider.standing[value] + (" (shows it)" if reveals else ""), reveals)


def standing_choices(race: RaceState, seat: int) -> tuple[Standing, ...]:
    return tuple(
        Standing(
            decider.id,
            decider.name,
            tuple(_setting(race, seat, decider, value) for value in decider.standing),
            decider.standing_choice(race, seat),
        )
        for decider in _deciders(race, seat)
        if decider.standing
    )


def set_standing_choice(referee: Referee, seat: int, action: StandingChoice) -> None:
    """Set how a card's later questions are answered. One that has been put still needs its answer."""
    decider = DECIDERS[action.card]
    if decider not in (*_deciders(referee.race, seat), ARMOUR, FORFEIT):
        raise Refusal("option_unavailable", f"You do not hold {decider.name}.")
    if action.value not in decider.standing:
        known = ", ".join(decider.standing) or "none"
        raise Refusal("no_such_choice", f"The standing choices for {decider.name} are: {known}.")
    choices = referee.race.players[seat].standing_choices
    referee.set_player(seat, standing_choices={**choices, decider.id: action.value})


def _carry_out(referee: Referee, seat: int, offer: Offer, index: int) -> None:
    referee.answered(seat)
    task = offer.choices[index].task
    if task and referee.race.players[seat].offer:  # Others may still be choosing, which holds up the agenda.
        referee.set_player(seat, offer=None)
        referee.perform(task)
    elif task:
        referee.do_next(task)


def choose(referee: Referee, seat: int, action: Choose) -> None:
    referee.require_asked(seat, "choosing")
    offer = referee.race.offer_to(seat)
    assert offer
    if not 0 <= action.choice < len(offer.choices):
        raise Refusal("no_such_choice", f"The choices run from 0 to {len(offer.choices) - 1}.")
    referee.set_player(seat, lapsed=False)
    _carry_out(referee, seat, offer, action.choice)


def lapse(referee: Referee, seat: int) -> None:
    """Take the default. A player who misses two offers in a row is idle, and so gets shorter clocks."""
    offer = referee.race.offer_to(seat)
    assert offer
    player = referee.race.players[seat]
    referee.set_player(seat, idle=player.idle or player.lapsed, lapsed=True)
    _carry_out(referee, seat, offer, offer.default)
