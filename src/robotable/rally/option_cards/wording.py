"""The English of every offer. A state holds only the codes and parameters, so a code is never changed."""

from robotable.rally.board.cards import KINDS
from robotable.rally.engine.state import Phrase
from robotable.rally.option_cards.deck import DECIDERS

QUESTIONS = {
    "armour": "Give up a card to stop 1 damage?",
    "armour_or_lock": "You are about to lock a register. Give up a card to stop 1 damage?",
    "armour_or_wreck": "You are about to be destroyed. Give up a card to stop 1 damage?",
    "armour_some": "Give up a card to stop 1 of {points} damage?",
    "armour_some_or_lock": "You are about to lock a register. Give up a card to stop 1 of {points} damage?",
    "armour_some_or_wreck": "You are about to be destroyed. Give up a card to stop 1 of {points} damage?",
    "forfeit": "You are destroyed. Which card do you give up?",
    "keep_option": "Which option card do you keep?",
    "keep_spare": "Keep a spare card on {option}?",
    "swap_spare": "Swap your spare card into register {register}?",
    "abort": "Run cards off the deck for the rest of this turn?",
    "other_distance": "Use {option} on this {card}?",
    "stabilize": "Stop gears and bends turning you this turn?",
    "fire_weapon": "Fire {option} in place of your laser?",
    "shoot_through_wall": "Shoot through the wall at the robot beyond?",
    "shoot_through_robot": "Shoot through the robot at the robot beyond?",
    "aim_hit": "What should your hit do?",
    "arm_touch": "Which one does your arm touch?",
    "arm_archive": "Which site takes your archive?",  # Only in games saved by 0.2.
}
LABELS = {
    "option_card": "{option}",
    "take_damage": "Take the damage",
    "keep_none": "Keep none",
    "keep_card": "Keep {card}",
    "carry_on": "Carry on",
    "run_card": "Run {card}",
    "abort_program": "Abort program",
    "move": "Move {steps}",
    "move_and_turn": "Move {steps} and turn",
    "back": "Back {steps}",
    "back_and_turn": "Back {steps} and turn",
    "only_turn": "Only turn",
    "stand_still": "Stand still",
    "leave_off": "Leave off",
    "switch_on": "Switch on",
    "fire_laser": "Fire laser",
    "fire_howitzer": "Fire howitzer",
    "shove_away": "Shove away",
    "pull_closer": "Pull closer",
    "scramble": "Scramble it",
    "take_control": "Take control",
    "stop_short": "Stop short",
    "shoot_through": "Shoot through",
    "plain_damage": "Plain damage",
    "face_down_card": "Face-down card {number}",
    "lock_register": "Lock register {register}",
    "flag": "Flag {flags}",
    "repair_site": "Repair site {x}, {y}",
    "upgrade_site": "Upgrade site {x}, {y}",
    "cell": "Cell {x}, {y}",  # Only in games saved by 0.2.
}
_SENTENCES = QUESTIONS | LABELS
_NAMES: dict[str, str] = {decider.id: decider.name for decider in DECIDERS.values()}


def _in_words(name: str, value: object) -> object:
    match name, value:
        case "option", str(option):
            return _NAMES[option]
        case "card", int(card):
            return KINDS[card]
        case _, tuple(numbers):
            return " and ".join(map(str, numbers))
    return value


def english(phrase: Phrase) -> str:
    """The parameter `option` is an option card's id, and `card` is a program card's priority."""
    return _SENTENCES[phrase.code].format_map({n: _in_words(n, value) for n, value in phrase.params.items()})
