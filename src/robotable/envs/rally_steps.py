"""A seat's answer to the table, as a few numbered steps: a program is placed one register at a time."""

from typing import NamedTuple

from robotable.core.plain import Data
from robotable.rally.board.cards import EMPTY, Program, with_card
from robotable.rally.views import legal
from robotable.rally.views.legal import Pairings, View

# 1 to 84 are the cards, each a tenth of its priority.
OPEN, NO, YES, RECOMPILE, TAKE_STORED, CHOICE = 0, 85, 86, 87, 88, 89
MOST_CHOICES = 64  # Every way back on within two cells of an archive marker, and any offer.
ACTIONS = CHOICE + MOST_CHOICES


class Draft(NamedTuple):
    """An answer under way. Only its seat knows of it."""

    cards: Program = EMPTY
    pairs: Pairings = EMPTY
    filled: int = 0  # Of the free registers.
    question: str | None = None  # One that follows up the last step.
    entry: int = 0


class Prompt(NamedTuple):
    """`steps` has what each legal number leads to: more of the answer, or the action for the table."""

    question: str
    steps: dict[int, Draft | Data]
    register: int = 0  # From 1, while one is being filled.
    choices: tuple[Data, ...] = ()  # What the numbers from CHOICE on stand for.


def _choosing(question: str, choices: list[tuple[Data, Draft | Data]], register: int = 0) -> Prompt:
    shown, steps = zip(*choices[:MOST_CHOICES], strict=True)
    return Prompt(question, dict(enumerate(steps, CHOICE)), register, shown)


def _programming(view: View, seat: int, draft: Draft) -> Prompt:
    free, (cards, pairs, filled, question, _) = legal.free_registers(view), draft
    register = free[filled]

    def placed(cards: Program, pairs: Pairings) -> Draft | Data:
        if filled + 1 < len(free):
            return Draft(cards, pairs, filled + 1)
        return legal.program_action(cards, pairs, legal.may_announce(view, seat))

    if question == "pairing":
        ways = [
            (
                {"card": pair[0], "option": pair[1]} if pair else {},
                placed(cards, with_card(pairs, register, pair)),
            )
            for pair in (None, *legal.next_pairs(view, cards, pairs, register))
        ]
        return _choosing(question, ways, register + 1)
    others = legal.answers(view) if view["option_actions"] and not filled else []
    if question == "recompiling":
        trades = (action for action in others if action["type"] == "recompile")
        return _choosing(question, [({"option": trade.get("discard")}, trade) for trade in trades])
    steps: dict[int, Draft | Data] = {}
    for card in legal.next_cards(view, cards, pairs):
        more = with_card(cards, register, card)
        may_pair = view["most_pairs"] and legal.next_pairs(view, more, pairs, register)
        steps[card // 10 if card else OPEN] = (
            Draft(more, pairs, filled, "pairing") if may_pair else placed(more, pairs)
        )
    for action in others:
        if action["type"] == "recompile":
            steps[RECOMPILE] = Draft(question="recompiling")
        else:
            steps[TAKE_STORED] = action
    return Prompt("programming", steps, register + 1)


def prompt(view: View, seat: int, draft: Draft) -> Prompt:
    """The next step of a seat that is asked."""
    phase = view["phase"]
    if phase == "programming":
        return _programming(view, seat, draft)
    actions = legal.answers(view)
    if phase == "declaring":
        return Prompt(phase, {action["card"] // 10: action for action in actions})
    if phase == "choosing":
        return _choosing(phase, list(zip(view["offer"]["choices"], actions, strict=True)))
    if phase != "reentering":
        return Prompt(phase, dict(enumerate(actions, NO)))
    if len(actions) == len(view["entries"]):  # Nobody may power down.
        return _choosing(phase, list(zip(view["entries"], actions, strict=True)))
    if draft.question:
        awake, down = actions[2 * draft.entry : 2 * draft.entry + 2]
        return Prompt(draft.question, {NO: awake, YES: down}, choices=(view["entries"][draft.entry],))
    entries = enumerate(view["entries"])
    return _choosing(phase, [(way, Draft(question="reentering_down", entry=index)) for index, way in entries])
