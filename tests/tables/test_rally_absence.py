"""A real table, with a bot at it, does not wait long for RoboRally players who have gone."""

import pytest

from tests.tables.play import gather


@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_a_turn_goes_on_thirty_seconds_after_the_last_player_who_is_here_is_done(room, variant):
    ada, bo, cy = gather(room, 3, "rally", variant=variant)
    room.connect(ada)
    ada.act("add_bot")
    ada.act("start")
    room.wait(70)
    assert len(ada.view()["awaited"]) == 4, "the bot holds back, so that nobody here is hurried"
    ada.act("program", registers=ada.view()["hand"][:5])
    room.wait(28)
    assert set(ada.view()["awaited"]) == {bo.seat, cy.seat}
    room.wait(3)
    assert (ada.view()["turn"], ada.view()["phase"]) != (1, "programming")
