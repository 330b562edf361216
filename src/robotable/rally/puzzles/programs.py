"""Every program of a puzzle's hand, register by register. Cards that do the same count as one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from robotable.rally.board.cards import KINDS, REGISTERS, OptionId
from robotable.rally.board.movement import MOTIONS, Motion
from robotable.rally.lessons.lesson import Position
from robotable.rally.option_cards.deck import CARDS

Hand = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Play:
    """What the player does in one register of a puzzle."""

    card: int
    """The card that runs."""
    flop: bool = False
    """The register is open, and the card is declared from the flop."""
    pair: int | None = None
    """The turning card that shares the register, or None."""
    option: OptionId | None = None
    """The option card that is used, or None."""
    trump: bool = False
    """The card trumps the rival's declaration."""

    @property
    def motion(self) -> Motion:
        usual = MOTIONS[self.card]
        if not self.option:
            return usual
        option = CARDS[self.option]
        if self.pair:
            return option.pair_motion(self.card, self.pair)
        return option.other_motion(self.card, usual) or usual


def _one_of_each_kind(hand: Hand) -> list[int]:
    return list({KINDS[card]: card for card in hand}.values())


def _without(hand: Hand, *cards: int) -> Hand:
    return tuple(card for card in hand if card not in cards)


class Programs:
    """The ways to fill a position's registers, and to answer what each card then asks."""

    def __init__(self, position: Position, *, may_trump: bool = True) -> None:
        self._flop = position.flop
        self._options = [CARDS[held.card] for held in position.learner.options]
        self._may_trump = may_trump and position.declares is not None
        self.choices = cache(self._choices)
        self.count = cache(self._count)

    def _choices(self, register: int, hand: Hand) -> list[tuple[tuple[Play, ...], Hand]]:
        """For each way to fill a register: its plays, which differ in their answers, and the hand left."""
        return [(self._answers(play, register), left) for play, left in self._fillings(register, hand)]

    def _count(self, register: int, hand: Hand) -> int:
        """How many ways there are to fill the registers from this one on."""
        if register >= REGISTERS:
            return 1
        return sum(self.count(register + 1, left) for _, left in self.choices(register, hand))

    def _fillings(self, register: int, hand: Hand) -> Iterator[tuple[Play, Hand]]:
        cards = _one_of_each_kind(hand)
        yield from ((Play(card), _without(hand, card)) for card in cards)
        yield from ((Play(card, flop=True), hand) for card in self._flop)
        if self._flop or len(hand) > REGISTERS - register:  # Each later register needs a card too (R49).
            for option in self._options:
                for move in (card for card in cards if KINDS[card] in option.pair_moves):
                    for turn in (card for card in cards if KINDS[card] in option.pair_turns):
                        yield Play(move, pair=turn, option=option.id), _without(hand, move, turn)

    def _answers(self, play: Play, register: int) -> tuple[Play, ...]:
        plays = [play]
        for option in () if play.pair else self._options:
            if option.other_motion(play.card, play.motion):
                plays.append(replace(play, option=option.id))
        if self._may_trump and not register and not play.flop:
            plays += [replace(each, trump=True) for each in plays]
        return tuple(plays)
