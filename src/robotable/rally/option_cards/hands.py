"""Cards that change a hand, or keep one of its spare cards."""

from typing import ClassVar

from robotable.core.errors import Refusal
from robotable.rally.board.cards import EMPTY, KINDS, STEPS
from robotable.rally.board.lasers import Shot
from robotable.rally.board.robot import FATAL_DAMAGE, HARMLESS_DAMAGE
from robotable.rally.engine import actions
from robotable.rally.engine.events import Dealt
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Choice, Phrase, RaceState, Task
from robotable.rally.option_cards.card import OptionCard, continuation, on
from robotable.rally.option_cards.losses import incoming


def _give_hand(referee: Referee, seat: int, cards: tuple[int, ...]) -> None:
    referee.set_player(seat, hand=tuple(sorted(cards)))
    referee.tell(Dealt(seat, referee.race.players[seat].hand))


class ExtraMemory(OptionCard):
    """Adds a card to each hand (R52)."""

    id = "extra_memory"
    name = "Extra Memory"
    description = "You are dealt one more card each turn."
    extra_cards = 1

    @on("dealt")
    def announce(self, referee: Referee, seat: int) -> None:
        self.show(referee, seat)


class Recompile(OptionCard):
    """Trades a hand for a new one, at a point of damage (R65)."""

    id = "recompile"
    name = "Recompile"
    description = (
        "Once a turn, before placing a card, trade your hand for a new one and take a point of damage."
    )
    standing: ClassVar = {"never": "Only by hand", "few_moves": "Under two Moves"}
    action = "recompile"

    @on("dealt")
    def recompile_if_wanted(self, referee: Referee, seat: int) -> None:
        """The standing choice never locks a register."""
        race, robot = referee.race, referee.robots[seat]
        moves = sum(STEPS.get(KINDS[card], 0) > 0 for card in (*race.players[seat].hand, *race.flop))
        wanted = self.standing_choice(race, seat) == "few_moves" and moves < 2
        if wanted and robot.damage < HARMLESS_DAMAGE and self.may_act(race, seat):
            self.act(referee, seat, actions.Recompile())

    def may_act(self, race: RaceState, seat: int) -> bool:
        robot, player = race.robots[seat], race.players[seat]
        unused = (held := robot.held(self.id)) and not held.on
        placed = any(isinstance(slot, int) for slot in player.draft)
        return bool(unused and player.hand and not placed and robot.damage < FATAL_DAMAGE - 1)

    def act(self, referee: Referee, seat: int, action: actions.Recompile) -> None:
        robot, hand = referee.robots[seat], referee.race.players[seat].hand
        if action.discard and not robot.held(action.discard):
            raise Refusal("option_unavailable", "You do not hold the card that you would give up.")
        referee.discard(hand)
        _give_hand(referee, seat, referee.draw(len(hand)))
        referee.set_held(seat, self.id, on=True)
        # Others are programming, so R37's question cannot be put: the action has answered it.
        referee.set(shots=(Shot(robot.at, robot.facing, seat, seat),))
        referee.perform(Task("absorb", seat))
        points = incoming(referee.race, seat)
        if points and action.discard:
            referee.lose_option(seat, action.discard, "armour")
        elif points:
            referee.set_robot(seat, damage=robot.damage + points)
        late_lock = next(
            (register for register in referee.robots[seat].locks if register not in robot.locks), None
        )
        referee.set_player(seat, late_lock=late_lock, draft=EMPTY)
        referee.set(shots=())
        self.show(referee, seat)


class Store(OptionCard):
    """A card on which one spare program card can lie face down."""

    def stored(self, race: RaceState, seat: int) -> int | None:
        held = race.robots[seat].held(self.id)
        return held.stored if held else None

    def offer_spares(self, referee: Referee, seat: int, *, ask: bool, keep: bool) -> None:
        """`keep` makes the highest spare card the default."""
        race, robot = referee.race, referee.robots[seat]
        spare = sorted(race.players[seat].spare, reverse=True)
        # Pairs are secret, so a player whose pairs took every spare card is asked all the same.
        paired = any(pair and register not in robot.face_up for register, pair in enumerate(robot.pairs))
        if spare or paired:
            choices = [
                Choice(Phrase("keep_card", {"card": card}), self.then(self.store, seat, card), card)
                for card in spare
            ]
            question = Phrase("keep_spare", {"option": self.id})
            self.decide(
                referee,
                seat,
                question,
                [Choice(Phrase("keep_none")), *choices],
                int(keep and bool(spare)),
                ask=ask,
            )

    @continuation("keep_spare")
    def store(self, referee: Referee, seat: int, card: int) -> None:
        referee.set_player(
            seat, spare=tuple(other for other in referee.race.players[seat].spare if other != card)
        )
        referee.set_held(seat, self.id, stored=card)
        referee.show("stored", seat, option=self.id)


class Flywheel(Store):
    """Keeps a spare card for a later turn (R54)."""

    id = "flywheel"
    name = "Flywheel"
    description = "Keep one spare card, and add it to your hand on any later turn."
    standing: ClassVar = {"ask": "Ask me", "always": "Keep the highest", "never": "Keep none"}
    unattended = "always"
    action = "take_stored"

    @on("programmed")
    def offer_to_keep(self, referee: Referee, seat: int) -> None:
        standing = self.standing_choice(referee.race, seat)
        if not self.stored(referee.race, seat):
            self.offer_spares(referee, seat, ask=standing == "ask", keep=standing != "never")

    def may_act(self, race: RaceState, seat: int) -> bool:
        return bool(self.stored(race, seat))

    def act(self, referee: Referee, seat: int, action: actions.TakeStored) -> None:
        card = self.stored(referee.race, seat)
        assert card
        referee.set_held(seat, self.id, stored=None)
        _give_hand(referee, seat, (*referee.race.players[seat].hand, card))
        self.show(referee, seat)
