"""A player who is removed, and then given their seat back."""

from robotable.core.game import Joined, Left
from tests.kit.options import cards
from tests.kit.rally import floor, option_cards_of, robot, stage


def removed(**parts):
    owner = robot(5, 5, archive=(2, 2), lives=2, flags=1, options=["brakes", "ablative_coat"])
    play = stage(owner, robot(9, 9), course=floor(flags=[(2, 2), (11, 0)], **parts))
    play.notify(Left(0))
    assert (play.robot(0).condition, cards(play.robot(0))) == ("out", [])
    return play


def test_a_restored_robot_reenters_with_its_flags_lives_and_option_cards():
    play = removed()
    play.spin()
    play.notify(Joined(0))
    play.spin()
    play.send(0, "reenter", facing="N")
    robot = play.robot(0)
    assert (robot.at, robot.lives, robot.flags, cards(robot)) == (
        (2, 2),
        2,
        1,
        ["brakes", "ablative_coat"],
    )
    assert (play.asked, option_cards_of(play.state)) == (("programming", 0, 1), ["ablative_coat", "brakes"])


def test_a_robot_restored_during_clean_up_reenters_in_it():
    play = removed(pits=[(9, 8)])
    play.program(1, 500)
    assert play.asked == ("reentering", 1)
    play.notify(Joined(0))
    play.expire()
    assert (play.view.turn, play.asked) == (1, ("reentering", 0))


def test_only_a_withdrawn_robot_is_restored():
    play = stage(robot(5, 5), robot(0, 0, lives=0, wreck=1))
    before = play.state
    play.notify(Left(1))
    assert [play.notify(Joined(seat)) for seat in (0, 1, 2)] == [(), (), ()]
    assert play.state == before
