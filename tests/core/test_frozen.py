from dataclasses import dataclass

import pytest

from robotable.core.frozen import changed


@dataclass(frozen=True)
class Bid:
    seat: int
    moves: int


def test_a_changed_copy_leaves_its_original_alone():
    first = Bid(0, 9)
    assert changed(first, {"moves": 7}) == Bid(0, 7)
    assert first == Bid(0, 9)


def test_an_unknown_field_is_an_error():
    with pytest.raises(TypeError, match="Bid lacks one of move"):
        changed(Bid(0, 9), {"move": 7})
