"""Bringing the JSON of a saved race up to date, with one function for each format that has been replaced.

These functions describe the past, so they import nothing of today's rules and are never edited.
"""

import re
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]

# Format 1 held the name of the method with which an option card went on.
_CONTINUATIONS = {
    "offer": "ask_owner",
    "give": "give_up_card",
    "store": "keep_spare",
    "swap": "swap_spare",
    "abort": "abort_program",
    "use": "change_distance",
    "switch_on": "stabilize",
    "fire": "fire_weapon",
    "take_effect": "hit",
    "pierce": "shoot_through",
    "lock": "lock_register",
    "strip": "destroy_card",
    "touch": "arm_touch",
}
# It held offers in English. Each named group is a parameter, and the first pattern that matches counts.
_CODES = {
    r"Give up a card to stop (?P<points>1) damage\?": "armour",
    r"You are about to lock .* stop (?P<points>1) damage\?": "armour_or_lock",
    r"You are about to be .* stop (?P<points>1) damage\?": "armour_or_wreck",
    r"Give up a card to stop 1 of (?P<points>\d+) damage\?": "armour_some",
    r"You are about to lock .* of (?P<points>\d+) damage\?": "armour_some_or_lock",
    r"You are about to be .* of (?P<points>\d+) damage\?": "armour_some_or_wreck",
    r"You are destroyed\..*": "forfeit",
    r"Keep a spare card on .*": "keep_spare",
    r"Swap your spare card into register (?P<register>\d)\?": "swap_spare",
    r"Run cards off the deck .*": "abort",
    r"Use .* on this .*": "other_distance",
    r"Stop gears and bends .*": "stabilize",
    r"Fire .* in place of your laser\?": "fire_weapon",
    r"Shoot through the wall .*": "shoot_through_wall",
    r"Shoot through the robot .*": "shoot_through_robot",
    r"What should your hit do\?|Your laser hits\..*": "aim_hit",
    r"Which one does your arm touch\?": "arm_touch",
    r"Which site takes your archive\?": "arm_archive",
    r"": "option_card",
    r"Take the damage": "take_damage",
    r"Keep none": "keep_none",
    r"Keep .*": "keep_card",
    r"Carry on": "carry_on",
    r"Run .*": "run_card",
    r"Abort program": "abort_program",
    r"Move (?P<steps>\d)": "move",
    r"Move (?P<steps>\d) and turn": "move_and_turn",
    r"Back (?P<steps>\d)": "back",
    r"Back (?P<steps>\d) and turn": "back_and_turn",
    r"Only turn": "only_turn",
    r"Stand still": "stand_still",
    r"Leave off": "leave_off",
    r"Switch on": "switch_on",
    r"Fire laser": "fire_laser",
    r"Fire howitzer": "fire_howitzer",
    r"Shove away": "shove_away",
    r"Pull closer": "pull_closer",
    r"Scramble it": "scramble",
    r"Take control": "take_control",
    r"Stop short": "stop_short",
    r"Shoot through": "shoot_through",
    r"Plain damage": "plain_damage",
    r"Face-down card (?P<number>\d+)": "face_down_card",
    r"Lock register (?P<register>\d)": "lock_register",
    r"Flag .*": "flag",
    r"Repair site (?P<x>\d+), (?P<y>\d+)": "repair_site",
    r"Upgrade site (?P<x>\d+), (?P<y>\d+)": "upgrade_site",
    r"Cell (?P<x>\d+), (?P<y>\d+)": "cell",
}


def _with_ids(task: Json | None) -> Json | None:
    if not task or task["name"] != "option":
        return task
    topic, method, *details = task["details"]
    return task | {"details": [topic, _CONTINUATIONS[method], *details]}


def _phrase(english: str, state: Json, choice: Json) -> Json:
    """Cards are named in the sentence, but their ids are taken from the state."""
    code, found = next(
        (c, match) for pattern, c in _CODES.items() if (match := re.fullmatch(pattern, english))
    )
    params: Json = {name: int(number) for name, number in found.groupdict().items()}
    match code:
        case "keep_spare" | "fire_weapon":
            params = {"option": state["offer"]["card"]}
        case "other_distance":
            params = {"option": state["offer"]["card"], "card": state["move"]["card"]}
        case "option_card":
            params = {"option": choice["option"]}
        case "keep_card" | "run_card":
            params = {"card": choice["card"]}
        case "flag":
            params = {"flags": [int(number) for number in re.findall(r"\d+", english)]}
    return {"code": code, "params": params}


def _from_format_1(state: Json) -> Json:
    """Ids take the place of method names and sentences, and `desks` is renamed."""
    new = state | {"agenda": [_with_ids(task) for task in state["agenda"]]}
    new["players"] = new.pop("desks")
    if offer := state.get("offer"):
        choices = [
            choice | {"label": _phrase(choice["label"], state, choice), "task": _with_ids(choice["task"])}
            for choice in offer["choices"]
        ]
        new["offer"] = offer | {"question": _phrase(offer["question"], state, {}), "choices": choices}
    return new


# By the format that each reads. A format in which races did not change has no entry.
_UPGRADES: dict[int, Callable[[Json], Json]] = {1: _from_format_1}


def upgrade(state: Json, stored_format: int) -> Json:
    """The state as today's `RaceState` reads it. The one that is given is not changed."""
    for old_format, step in _UPGRADES.items():
        if stored_format <= old_format:
            state = step(state)
    return state
