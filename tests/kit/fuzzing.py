"""How hard to fuzz, and ways to damage good input."""

import os
from copy import deepcopy

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

FACTOR = int(os.environ.get("ROBOTABLE_FUZZ", "0"))

HOSTILE = [
    "\x1b[2J",
    "\0",
    "\ud83e",
    "\u202e",
    "<script>&\"'",
    "\U0001f916",
    "\u0663",
    "\xb2",
    "\u2028",
    "\x9b",
]
NUMBERS = [-1, 0, 1, 2, 3, 5, 33, 65, 100, 2**31, 2**63, 10**30, 1.5, float("inf"), float("nan")]
VALUES = st.sampled_from([None, True, "", "N", "red", [], {}, [[]], [0, 0], [99, -1], *HOSTILE, *NUMBERS])
SCRAPS = st.sampled_from([*HOSTILE, *map(str, NUMBERS), "9" * 5000, *'\n\t ,.:()[]{}"\\+-|#', ""])


def effort(examples):
    """A short run that is the same every time, or with ROBOTABLE_FUZZ a random one that many times longer."""
    return settings(
        max_examples=examples * max(FACTOR, 1),
        derandomize=not FACTOR,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def damaged_text(draw, text):
    for _ in range(draw(st.integers(1, 2))):
        start = draw(st.randoms(use_true_random=False)).randrange(len(text) + 1)
        text = text[:start] + draw(SCRAPS) + text[start + draw(st.integers(0, 3)) :]
    return text


@st.composite
def damaged_json(draw, value):
    """With one part, at any depth, replaced, dropped or doubled."""
    random, top = draw(st.randoms(use_true_random=False)), [deepcopy(value)]
    parent, key = top, 0
    while isinstance(part := parent[key], dict | list) and part and (parent is top or random.random() < 0.85):
        parent, key = part, random.choice(list(part) if isinstance(part, dict) else range(len(part)))
    how = random.choice(["replace"] * 4 + ["drop", "double"])
    if how == "replace" or parent is top:
        parent[key] = draw(VALUES)
    elif how == "drop":
        del parent[key]
    elif isinstance(parent, list):
        parent.append(parent[key])
    else:
        parent[draw(st.sampled_from(HOSTILE))] = parent[key]
    return top[0]
