import hashlib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robotable import BadInput
from robotable.ricochet import Board, Puzzle, Target, read_puzzles, to_code
from robotable.ricochet.notation.code import _DIGITS, _check
from robotable.ricochet.notation.printed import Layout
from robotable.ricochet.sections import assemble
from tests.ricochet.notation.samples import printed_boards, puzzles

PRINTED = "rr1-x1dk22bzswsm89900fgp"
HOME_MADE = "rr1-21712gts0h90tmxc0qvm"

# People keep codes: add to these, and never change one.
KEPT = {
    PRINTED: Puzzle(
        assemble(["2D", "1A", "4C", "3B"])[0],
        {"red": (0, 1), "green": (15, 2), "blue": (3, 15), "yellow": (9, 9), "black": (4, 4)},
        Target((5, 2), "green"),
    ),
    HOME_MADE: Puzzle(
        Board(5, 3, ((0, 0, "E"), (3, 1, "S")), ((2, 2),), ((1, 2, "/", "black"), (3, 0, "\\", "blue"))),
        {"yellow": (0, 2), "black": (4, 0)},
        Target((4, 2), "any"),
        must_ricochet=True,
    ),
}


@pytest.mark.parametrize("code", KEPT)
def test_kept_codes_open_and_are_still_written(code):
    assert read_puzzles(code) == [KEPT[code]]
    assert to_code(KEPT[code]) == code


def test_the_faces_that_codes_name_never_change():
    """If a face proves wrong, version 1 must keep the old one, or kept codes would open as other boards."""
    boards = [Layout((face,) * 4, fenced=True, barriers=True).build()[0] for face in range(16)]
    facts = [[str(part) for item in (*b.walls, *b.blocked, *b.barriers) for part in item] for b in boards]
    assert hashlib.sha256(str(facts).encode()).hexdigest()[:16] == "12a9343e6a2d4552"


@settings(deadline=None)
@given(puzzles(printed_boards))
def test_a_printed_board_has_a_short_code(puzzle):
    assert len(to_code(puzzle)) <= 24


@pytest.mark.parametrize(
    "text",
    [
        f"https://example.org/solve#{PRINTED}",
        f"http://example.org/?board={PRINTED.upper()}&x=1",
        f"https://example.org/out?to=https%3A%2F%2Fexample.org%2Fp%2F{PRINTED}",
        f"[try this](https://example.org/p/{PRINTED})",
        f"Try {PRINTED}.",
        PRINTED.replace("0", "O").replace("1", "l"),
    ],
)
def test_a_code_is_found_as_people_paste_and_type_it(text):
    assert read_puzzles(text) == [KEPT[PRINTED]]


@pytest.mark.parametrize("code", KEPT)
def test_every_single_slip_is_refused(code):
    slips = set()
    for at in range(4, len(code)):
        head, tail = code[:at], code[at + 1 :]
        slips |= {head, head + tail, head + tail[:1] + code[at] + tail[1:]}
        slips |= {head + digit + rest for digit in _DIGITS + "u" for rest in (tail, code[at:])}
    for slip in slips - {code}:
        with pytest.raises(BadInput, match="mistyped or cut off"):
            read_puzzles(slip)


def test_a_later_version_is_named():
    with pytest.raises(BadInput, match=r"version 2.*newer"):
        read_puzzles(PRINTED.replace("rr1", "rr2"))


def test_a_stray_line_among_codes_is_refused():
    with pytest.raises(BadInput, match="line 3: expected a board code"):
        read_puzzles(f"{PRINTED}\n# a note\n{PRINTED[4:]}")


@settings(max_examples=300, deadline=None)
@given(st.text(_DIGITS, max_size=40))
def test_nonsense_with_a_right_check_raises_nothing_but_bad_input(body):
    with suppress(BadInput):
        assert read_puzzles(f"rr1-{body}{_check(body)}")
