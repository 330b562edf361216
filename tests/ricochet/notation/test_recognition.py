import codecs
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robotable import BadInput
from robotable.ricochet import read_puzzles, to_code, to_drawing, to_json
from tests.ricochet.notation.samples import GAME_ID, SMALL, SMALL_TEXTS, puzzles

TEXTS = {**SMALL_TEXTS, "game-id": GAME_ID}
SAVINGS = {
    "byte-order-mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows": lambda text: text.replace("\n", "\r\n"),
    "old-mac": lambda text: text.replace("\n", "\r"),
    "blank-lines": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "trailing-spaces": lambda text: text.replace("\n", " \t\n"),
    "indented": lambda text: "  " + text.replace("\n", "\n  "),
    "fenced": lambda text: f"```text\n{text}```\n",
    "no-last-line-end": str.rstrip,
    "upper-case": str.upper,
    "lower-case": str.lower,
}


@pytest.mark.parametrize("name", SMALL_TEXTS)
def test_every_format_gives_the_same_puzzle(name):
    assert read_puzzles(SMALL_TEXTS[name]) == [SMALL]


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", TEXTS)
def test_how_a_file_was_saved_changes_nothing(name, saving):
    assert read_puzzles(SAVINGS[saving](TEXTS[name])) == read_puzzles(TEXTS[name])


@pytest.mark.parametrize("name", ["json", "code", "drawing", "pddl", "roboyard"])
def test_files_may_be_joined(name):
    assert read_puzzles(2 * (codecs.BOM_UTF8 + TEXTS[name].encode())) == [SMALL, SMALL]


@pytest.mark.parametrize("write", [to_json, to_code, to_drawing])
@settings(max_examples=60, deadline=None)
@given(st.lists(puzzles(), min_size=1, max_size=2))
def test_what_is_written_reads_back(write, written):
    assert read_puzzles("\n".join(map(write, written))) == written


@pytest.mark.parametrize("text", ["", " \n", "[]", "# a note", "; a note"])
def test_a_file_without_puzzles_is_refused(text):
    with pytest.raises(BadInput, match=r"^a\.txt: there is no puzzle"):
        read_puzzles(text, source="a.txt")


def test_an_unknown_format_is_told_the_known_ones():
    with pytest.raises(BadInput, match=r"^a\.txt, line 3: expected a puzzle as JSON"):
        read_puzzles("\n\nDear Ada", source="a.txt")


SCRAPS = st.text(max_size=3) | st.sampled_from(
    [*'()[]{}+-|*#/\\.,:;%"\n 019rR²İ', "", "null", "true", "-1", "1e999", "9" * 5000, "\ud800", "id:", "any"]
)


@pytest.mark.parametrize("name", TEXTS)
@settings(max_examples=200, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 500), st.integers(0, 6), SCRAPS), min_size=1, max_size=3))
def test_a_damaged_file_raises_nothing_but_bad_input(name, edits):
    text = TEXTS[name]
    for place, length, scrap in edits:
        start = place % (len(text) + 1)
        text = text[:start] + scrap + text[start + length :]
    with suppress(BadInput):
        assert read_puzzles(text)
