"""The choices that a robot's option cards add to a search: pairs, Brakes and the Gears."""

from collections.abc import Iterator, Sequence
from itertools import product

from robotable.rally.board.cards import KINDS, REGISTERS
from robotable.rally.board.movement import MOTIONS, Motion
from robotable.rally.bots.situation import Situation
from robotable.rally.option_cards.deck import CARDS
from robotable.rally.simulator.layout import ALL_MOTIONS, NO_CARD
from robotable.rally.simulator.programs import Extra
from robotable.rally.simulator.states import motion_number
from robotable.rally.views.race_views import PrivateView


def _masks(hand: Sequence[int], *cards: int) -> tuple[int, int]:
    """The `takes` and `needs` of a choice with these cards."""
    takes = needs = 0
    for card in cards:
        like = [
            1 << number for number, other in enumerate(hand) if KINDS[other] == KINDS[card] and other > card
        ]
        takes, needs = takes | 1 << hand.index(card), needs | max(like, default=0)
    return takes, needs


def _geared(own: PrivateView, card: int, usual: Motion) -> Iterator[int]:
    for held in own.fitted:
        if held.card and (other := CARDS[held.card].other_motion(card, usual)):
            yield motion_number(other)


def extras_of(situation: Situation, own: PrivateView) -> Iterator[Extra]:
    robot, hand = situation.robots[situation.index], sorted(own.hand, reverse=True)
    from_hand, from_flop = situation.unknown[situation.index]
    for card in {KINDS[card]: card for card in situation.states["flop"][0].tolist() if card}.values():
        yield from (
            Extra(from_flop, card, 1, NO_CARD, motion) for motion in _geared(own, card, MOTIONS[card])
        )
    for register in (each for each in range(REGISTERS) if not from_hand >> each & 1):
        if card := int(robot["registers"][register]):
            usual = ALL_MOTIONS[robot["motions"][register]] if robot["motions"][register] else MOTIONS[card]
            yield from (
                Extra(1 << register, card, 0, NO_CARD, motion) for motion in _geared(own, card, usual)
            )
    for card in hand:
        for motion in _geared(own, card, MOTIONS[card]):
            yield Extra(from_hand, card, 0, NO_CARD, motion, *_masks(hand, card))
    for way in own.pairable:
        for move, turn in product(way.moves, way.turns):
            usual = CARDS[way.option].pair_motion(move, turn)
            if usual.steps:  # Or the turning card alone does the same.
                yield Extra(from_hand, move, 0, turn, motion_number(usual), *_masks(hand, move, turn))
            for motion in _geared(own, move, usual):
                yield Extra(from_hand, move, 0, turn, motion, *_masks(hand, move, turn))
