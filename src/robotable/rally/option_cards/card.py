"""What an option card is: the hooks that it may hang on, and how it puts a question to its owner."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Literal

from robotable.rally.board.cards import Kind, OptionId, Topic
from robotable.rally.board.lasers import Shot, hits_of
from robotable.rally.board.movement import MOTIONS, Motion
from robotable.rally.board.robot import Robot
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Choice, Offer, RaceState, Task

Moment = Literal[
    "dealt",
    "programmed",
    "ready",
    "before_reveal",
    "after_reveal",
    "running",
    "aim",
    "absorb",
    "reach",
    "turn_ended",
]
ASK_ALWAYS_NEVER = {"ask": "Ask me", "always": "Always", "never": "Never"}


class Decider:
    """Something that its owner is asked about.

    `standing` has the label of each standing choice, the default first. `unattended` is the one that
    answers as a timeout does.
    """

    id: Topic
    name: str
    standing: ClassVar[Mapping[str, str]] = {}
    unattended = "never"

    def standing_choice(self, race: RaceState, seat: int) -> str:
        """V2: a question would give a face-down card away, so it asks nothing unless told to."""
        held = race.robots[seat].held(self.id)
        usual = self.unattended if held and held.secret else next(iter(self.standing))
        return race.desks[seat].standing_choices.get(self.id, usual)

    def then(self, step: Callable[..., None], seat: int, *details: int | str) -> Task:
        """A task that calls one of this unit's methods. Saved games hold its name."""
        return Task("option", seat, (self.id, step.__name__, *details))

    def decide(
        self,
        referee: Referee,
        seat: int,
        question: str,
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

    def use_or_not(self, referee: Referee, seat: int, question: str, no: Choice, yes: Choice) -> None:
        standing = self.standing_choice(referee.race, seat)
        default = (self.unattended if standing == "ask" else standing) == "always"
        self.decide(referee, seat, question, (no, yes), int(default), ask=standing == "ask")


class OptionCard(Decider):
    """A card overrides the hooks that it needs. Those named in `Moment` are steps of the turn."""

    id: OptionId
    description: str
    charges: int | None = None
    works_while_down = False  # R42.
    extra_cards = 0
    bump_damage = 0
    reentry_damage: int | None = None
    pair_moves: tuple[Kind, ...] = ()
    pair_turns: tuple[Kind, ...] = ()
    action: str | None = None  # The type of an action of its own, to be sent while programming.
    effect_rank: int | None = None  # R43: when its shot takes effect, after the damage.

    def dealt(self, referee: Referee, seat: int) -> None:
        """The hands are dealt. Nothing may be asked."""

    def programmed(self, referee: Referee, seat: int) -> None:
        """Everyone is done, and the spare cards are not yet discarded."""

    def ready(self, referee: Referee, seat: int) -> None:
        """Power downs are announced, and register 1 is next."""

    def before_reveal(self, referee: Referee, seat: int) -> None:
        """A register begins."""

    def after_reveal(self, referee: Referee, seat: int) -> None:
        """All of this register's cards are face up."""

    def running(self, referee: Referee, seat: int) -> None:
        """The owner is about to run a card, a pair or a copy, as `race.move`."""

    def aim(self, referee: Referee, seat: int) -> None:
        """Step (g): the owner's part of `race.shots` may be changed."""

    def absorb(self, referee: Referee, seat: int) -> None:
        """Some of `race.shots` are about to damage the owner. Nothing may be asked."""

    def reach(self, referee: Referee, seat: int) -> None:
        """Step (h): every robot has touched its own cell."""

    def turn_ended(self, referee: Referee, seat: int) -> None:
        """Clean-up. The owner may be a wreck. Nothing may be asked."""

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

    def take_effect(self, referee: Referee, seat: int, target: int, direction: str) -> None:
        """What its shot does besides damage."""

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
