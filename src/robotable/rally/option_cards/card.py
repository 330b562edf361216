"""What an option card is: the moments at which it acts, and how it puts a question to its owner."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, get_args

from robotable.rally.board.cards import Kind, OptionId, Topic
from robotable.rally.board.lasers import Shot, hits_of
from robotable.rally.board.movement import MOTIONS, Motion
from robotable.rally.board.robot import Robot
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Choice, Offer, Phrase, RaceState, Task
from robotable.rally.engine.steps import check_step_id

# When a card can act. Saved games hold these ids.
Moment = Literal[
    "dealt",  # The hands are dealt. Nothing may be asked.
    "programmed",  # Everyone is done, and the spare cards are not yet discarded.
    "ready",  # Power downs are announced, and register 1 is next.
    "before_reveal",  # A register begins.
    "after_reveal",  # All of this register's cards are face up.
    "running",  # The owner is about to run a card, a pair or a copy, as `race.move`.
    "aim",  # Lasers are about to fire. The owner's part of `race.shots` may be changed.
    "absorb",  # Some of `race.shots` are about to damage the owner. Nothing may be asked.
    "hit",  # The card's own shot has done its damage. The method is also given the target and the direction.
    "reach",  # Every robot has touched its own cell.
    "turn_ended",  # Clean-up. The owner may be a wreck. Nothing may be asked.
]
MOMENTS: frozenset[str] = frozenset(get_args(Moment))
ASK_ALWAYS_NEVER = {"ask": "Ask me", "always": "Always", "never": "Never"}


@dataclass(frozen=True)
class CardStep:
    """A method that can wait on the agenda. A saved game holds its `id`, and never the method's name."""

    id: str
    method: Callable[..., None]


def continuation(step_id: str) -> Callable[[Callable[..., None]], CardStep]:
    """Declare a method with which a card goes on later, such as after an answer. Never change its id."""
    if step_id in MOMENTS:
        raise ValueError(f"{step_id!r} is a moment: use `on`.")
    return lambda method: CardStep(step_id, method)


def on(moment: Moment) -> Callable[[Callable[..., None]], CardStep]:
    """Declare what a card does at a moment of the turn. The method is given the referee and the owner."""
    check_step_id(moment, MOMENTS)
    return lambda method: CardStep(moment, method)


def card_choice(card: OptionId, task: Task) -> Choice:
    """A choice that is labelled with an option card's name."""
    return Choice(Phrase("option_card", {"option": card}), task, option=card)


class Decider:
    """Something that its owner is asked about.

    `standing` has the label of each standing choice, the default first. `unattended` is the one that
    answers as a timeout does.
    """

    id: Topic
    name: str
    standing: ClassVar[Mapping[str, str]] = {}
    unattended = "never"
    card_steps: ClassVar[Mapping[str, CardStep]] = {}  # By id. Collected from `on` and `continuation`.

    def __init_subclass__(cls) -> None:
        declared = [value for value in vars(cls).values() if isinstance(value, CardStep)]
        if len({step.id for step in declared}) < len(declared):
            raise ValueError(f"Two steps of {cls.__name__} have the same id.")
        for name in MOMENTS & vars(cls).keys():
            if not isinstance(vars(cls)[name], CardStep):
                raise ValueError(f'{cls.__name__}.{name} would never be called: mark it @on("{name}").')
        cls.card_steps = {**cls.card_steps, **{step.id: step for step in declared}}

    def standing_choice(self, race: RaceState, seat: int) -> str:
        """The owner's standing choice. By default a face-down card never asks, which would show it (V2)."""
        held = race.robots[seat].held(self.id)
        usual = self.unattended if held and held.secret else next(iter(self.standing))
        return race.players[seat].standing_choices.get(self.id, usual)

    def then(self, step: CardStep, seat: int, *details: int | str) -> Task:
        """A task that goes on with one of this card's steps."""
        return Task("option", seat, (self.id, step.id, *details))

    def run(self, step_id: str, referee: Referee, seat: int, *details: int | str) -> None:
        self.card_steps[step_id].method(self, referee, seat, *details)

    def decide(
        self,
        referee: Referee,
        seat: int,
        question: Phrase,
        choices: Sequence[Choice],
        default: int,
        *,
        ask: bool,
    ) -> None:
        """Put the question, or take the default. `ask` must follow from public facts and standing choices."""
        if ask:
            referee.turn_option_up(seat, self.id)
            referee.offer(seat, Offer(self.id, question, tuple(choices), default))
        elif task := choices[default].task:
            referee.do_next(task)

    def use_or_not(self, referee: Referee, seat: int, question: Phrase, no: Choice, yes: Choice) -> None:
        standing = self.standing_choice(referee.race, seat)
        default = (self.unattended if standing == "ask" else standing) == "always"
        self.decide(referee, seat, question, (no, yes), int(default), ask=standing == "ask")


class OptionCard(Decider):
    """A card sets the attributes and overrides the methods that it needs, and acts with `@on(moment)`."""

    id: OptionId
    description: str
    charges: int | None = None
    works_while_down = False
    extra_cards = 0
    bump_damage = 0
    reentry_damage: int | None = None
    pair_moves: tuple[Kind, ...] = ()
    pair_turns: tuple[Kind, ...] = ()
    action: str | None = None  # The type of an action of its own, to be sent while programming.
    effect_rank: int | None = None  # The order in which weapons have their "hit" moment (R43).

    def other_motion(self, card: int, usual: Motion) -> Motion | None:
        """What the owner may run in place of the usual motion of a card, or of the pair that it is in."""
        return None

    def pair_motion(self, move: int, turn: int) -> Motion:
        return MOTIONS[move]

    def steadies(self, robot: Robot) -> bool:
        """Whether the floor cannot turn the owner."""
        return False

    def forces_down(self, robot: Robot) -> bool:
        """Whether the owner must be down next turn."""
        return False

    def may_act(self, race: RaceState, seat: int) -> bool:
        """Whether the owner, who is programming, may send `action` now."""
        return False

    def act(self, referee: Referee, seat: int, action: Any) -> None:
        """Take `action`."""

    def show(self, referee: Referee, seat: int, card: int | None = None, shots: Sequence[Shot] = ()) -> None:
        referee.show("option", seat, card, hits_of(shots), self.id)

    def spend(self, referee: Referee, seat: int, count: int, shots: Sequence[Shot] = ()) -> None:
        """Show a use that takes some of the card's charges. It is discarded with its last."""
        held = referee.robots[seat].held(self.id)
        left = held.left - count if held and held.left else None
        referee.set_held(seat, self.id, left=left)
        self.show(referee, seat, shots=shots)
        if left == 0:
            referee.lose_option(seat, self.id)
