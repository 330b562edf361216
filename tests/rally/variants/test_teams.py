"""The team games, SuperBot and Tricksy, clause by clause."""

from dataclasses import replace

import pytest

from robotable import BadInput, rally
from robotable.core.errors import Refusal
from robotable.core.game import Joined, Left, Presence
from robotable.rally import Course
from robotable.rally.board.robot import Role
from robotable.rally.courses import team_courses
from robotable.rally.courses.inspection import inspect_course
from robotable.rally.engine.actions import OWN_COURSES
from robotable.rally.engine.state import Task
from robotable.rally.game import referee_for
from tests.kit.rally import GAME, E, N, S, W, floor, robot, stage, start

MOVE_1, OTHER_MOVE_1, MOVE_2 = 500, 510, 680
YARDS = Course(24, 12, pits=((15, 2),), flags=((2, 5), (21, 6)))


def chosen(game):
    return {"superbot": True} if game == "superbot" else {"team_game": game}


def four(game, *robots, course, **options):
    """Even seats against odd ones. Robots that a test does not name stand in no line with any other."""
    robots += (robot(10, 11), robot(11, 10))[len(robots) - 2 :]
    cast = (replace(each, role=replace(each.role or Role(), team=n % 2)) for n, each in enumerate(robots))
    return stage(*cast, course=course, team_game=game, **options)


def turn(play, programs):
    for seat in sorted(play.wait.seats, key=lambda seat: seat not in programs):
        play.program(seat, *programs.get(seat, ()))


def beats(play, *kinds):
    return [(beat.type, beat.seat) for beat in play.told(*kinds)]


@pytest.mark.parametrize(
    ("game", "players", "wishes", "teams"),
    [
        ("war_zone", 4, [], ((0, 2), (1, 3))),
        ("tandem", 6, [], ((0, 3), (1, 4), (2, 5))),
        ("all_for_one", 4, [1, 1], ((2, 3), (0, 1))),
        ("all_for_one", 6, [None, 0, 0, 0, None, None, 1], ((1, 2, 3), (0, 4, 5))),
        ("tandem", 4, [3, 0, 0, 3], ((1, 2), (0, 3))),
    ],
)
def test_t1_teams_are_as_chosen_and_take_the_docks_in_turn(game, players, wishes, teams):
    view = start(players, team_game=game, teams=wishes).view
    assert view.teams == teams
    assert len({each.role.team for each in view.robots[: len(teams)]}) == len(teams)


@pytest.mark.parametrize(("players", "wishes"), [(5, []), (4, [0, 0, 0]), (4, [0, 1, 2])])
def test_t1_uneven_teams_are_refused(players, wishes):
    with pytest.raises(Refusal) as refused:
        start(players, team_game="war_zone", teams=wishes)
    assert refused.value.code == "uneven_teams"
    with pytest.raises(BadInput, match=r"4, 6 or 8|must be even"):
        rally.start(players, team_game="war_zone", teams=wishes)


@pytest.mark.parametrize("game", OWN_COURSES)
def test_each_game_has_its_own_course_unless_another_is_given(game):
    options = GAME.options(chosen(game))
    assert options.course == OWN_COURSES[game]
    assert GAME.table_size(options) == (5 if game == "superbot" else 4, 8)
    assert inspect_course(team_courses()[options.course]).faults == ()
    other = "two-yards" if game != "toggle_boggle" else "toll-road"
    assert GAME.options({**chosen(game), "course": other}).course == other


BARE = "course Bare\nplace warehouse at 0,0\nplace warehouse at 0,12\n"


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"team_game": "capture_the_flag", "course": "first-shift"}, "two whole 12x12 boards"),
        (
            {"team_game": "capture_the_flag", "course_file": BARE + "flag 1 at 1,1\nflag 2 at 3,1"},
            "one on each",
        ),
        (
            {"team_game": "toggle_boggle", "course": "first-shift"},
            "exactly three flags, and the course has 4",
        ),
        ({"team_game": "war_zone", "course_file": BARE}, "4 docks or more"),
        ({"team_game": "tandem", "course_file": BARE + "place bay-8 at 0,24"}, "the course has none"),
        ({"team_game": "tandem", "superbot": True}, "all against one"),
        ({"team_game": "war_zone", "unlimited_lives": True}, "taking lives"),
        ({"team_game": "war_zone", "rotating_boards": True}, "War Zone has none"),
        ({"team_game": "capture_the_flag", "moving_targets": True}, "they are carried"),
        ({"tricksy": True, "option_cards": False}, "needs option cards"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(options, reason):
    with pytest.raises(BadInput, match=reason):
        GAME.options(options)


def test_a_course_file_needs_only_the_markers_that_its_game_uses():
    capture = start(4, team_game="capture_the_flag", course_file=BARE + "flag 1 at 1,22\nflag 2 at 3,1")
    assert [home.back for home in capture.view.homes] == [(0, 18, 12, 6), (0, 0, 12, 6)]
    war = start(4, team_game="war_zone", course_file=BARE + "place bay-8 at 0,24")
    assert war.asked[0] == "programming"


def test_t3_a_ghost_is_shown_to_team_mates_while_programming():
    play = start(4, team_game="all_for_one")
    play.send(0, "draft", registers=[play.own(0).hand[0], None, None, None, None])
    assert [(each.seat, each.ghost) for each in play.own(2).team_ghosts] == [(0, play.own(0).ghost)]
    assert len(play.own(0).ghost) == 1
    assert [(each.seat, each.ghost) for each in play.own(1).team_ghosts] == [(3, ())]
    assert start(4, team_game="all_for_one", ghost=False).own(2).team_ghosts == ()


def test_t4_partners_share_a_count_and_score_one_flag_in_a_register():
    course = floor(flags=[(2, 2), (4, 4), (6, 0)])
    play = four("tandem", robot(2, 2), robot(8, 8), robot(4, 4), course=course)
    play.spin()
    assert [
        (beat.register, [r.flags for r in beat.robots if r.seat == 2]) for beat in play.told("touch")
    ] == [
        (1, [1]),
        (2, [2]),
    ]
    assert [each.flags for each in play.view.robots] == [2, 0, 2, 0]


@pytest.mark.parametrize(("game", "flags"), [("tandem", 1), ("all_for_one", 0)])
def test_t2_one_robots_finish_wins_for_its_team_even_if_its_partner_is_out(game, flags):
    play = four(game, robot(8, 8), robot(2, 2), robot(4, 4), robot(6, 6), course=floor(flags=[(2, 2)]))
    play.notify(Left(3))
    play.spin()
    assert (play.told("finished")[0].winners, play.robot(3).flags) == ((1, 3), flags)
    placed = [(each.place, each.won, each.team) for each in GAME.placings(play.state).values()]
    assert placed == [(3, False, 0), (1, True, 1)] * 2


TRIANGLE = floor(flags=[(2, 2), (4, 4), (6, 6)], pits=[(8, 7)])


def holding(*flags, **role):
    return {"role": Role(holds=flags, **role), "flags": len(flags)}


def test_t6_the_last_touch_owns_a_flag_and_all_three_must_be_owned_at_one_moment():
    play = four("toggle_boggle", robot(6, 6, **holding(0, 1)), robot(4, 4), course=TRIANGLE)
    play.spin()
    assert [each.role.holds for each in play.view.robots] == [(0, 2), (1,), (), ()]
    assert play.view.phase == "programming"
    won = four("toggle_boggle", robot(1, 0, **holding(0, 1)), robot(3, 3), robot(6, 6), course=TRIANGLE)
    won.spin()
    assert (won.view.phase, won.view.winners, won.view.register) == ("finished", (0, 2), 1)


def test_t6_an_arm_claims_a_flag_but_not_from_under_an_enemy():
    for enemy, holds in ((robot(2, 2), ()), (robot(8, 9), (0,))):
        play = four("toggle_boggle", robot(1, 1, options=["mechanical_arm"]), enemy, course=TRIANGLE)
        play.spin()
        assert play.robot(0).role.holds == holds


def test_t6_a_wreck_keeps_its_claims_misses_a_turn_and_gives_up_one_card():
    faller = robot(8, 8, options=["fourth_gear", "reverse_gear"], **holding(1))
    play = four("toggle_boggle", faller, robot(3, 3), course=TRIANGLE)
    play.send(0, "standing_choice", card="forfeit", value="oldest")
    turn(play, {0: [MOVE_1]})
    assert (play.asked, play.robot(0).role) == (("programming", 1, 2, 3), Role(0, (1,), off="benched"))
    play.spin()
    assert play.asked == ("reentering", 0)
    play.send(0, "reenter", facing="N")
    assert (play.robot(0).lives, len(play.robot(0).options), play.robot(0).role.off) == (2, 1, None)


@pytest.mark.parametrize(
    ("programs", "winners"), [({0: [MOVE_1]}, (1, 3)), ({0: [MOVE_1], 1: [OTHER_MOVE_1]}, ())]
)
def test_t7_a_team_wins_when_the_other_is_out_and_nobody_if_both_are(programs, winners):
    play = four("war_zone", robot(0, 0, lives=1), robot(3, 0, lives=1), course=floor(flags=[]))
    play.notify(Left(2))
    play.notify(Left(3))
    turn(play, programs)
    assert (play.view.phase, play.view.winners) == ("finished", winners)


def test_t7_everyone_starts_with_one_card_and_the_flags_are_taken_off():
    for options in ({}, {"starting_option": True}):
        view = start(4, team_game="war_zone", course="first-shift", **options).view
        assert ([len(each.options) for each in view.robots], view.course.flags) == ([1] * 4, ())


def test_t8_the_first_robot_picks_its_teams_home_and_that_team_places_first():
    play = start(4, team_game="capture_the_flag", factory_rejects=True)
    first, order = play.wait.seats[0], []
    assert {way.at[0] for way in play.own(first).entries} == {*range(6), *range(18, 24)}
    assert play.refusal(first, "reenter", at=[6, 0], facing="E") == "illegal_entry"
    play.send(first, "reenter", at=[20, 0], facing="W")
    while play.view.phase == "reentering":
        [seat] = play.wait.seats
        order.append((seat % 2 == first % 2, {way.at[0] > 12 for way in play.own(seat).entries}))
        play.expire()
    assert order == [(True, {True}), (False, {False}), (False, {False})]
    assert (play.robot(first).archive, play.robot(first).role.home) == ((20, 0), 1)
    assert (play.view.turn, {(r.lives, r.damage) for r in play.view.robots}) == (1, {(3, 2)})


def capture(*robots, **options):
    """Team 0 is at home in the west. The game is under way, with robots where they are given."""
    play = four("capture_the_flag", robot(0, 0), robot(1, 1), course=YARDS, **options)
    robots += (robot(10, 11), robot(13, 10))[len(robots) - 2 :]
    roles = (replace(each.role or Role(), team=n % 2, home=n % 2) for n, each in enumerate(robots))
    placed = {n: replace(each, role=role) for n, (each, role) in enumerate(zip(robots, roles, strict=True))}
    carried = tuple(flag for each in placed.values() for flag in each.role.holds)
    flags = tuple((-1, -1) if index in carried else cell for index, cell in enumerate(YARDS.flags))
    layout = replace(play.state.layout, flags=flags, fallen=carried)
    play.edit(robots=placed, layout=layout, agenda=(Task("turn"),), question=None, wrecks={})
    play.take(referee_for(play.state, 0).run())
    return play


def test_t9_a_push_from_home_removes_the_touched_enemy_at_no_cost():
    enemy = robot(6, 3, damage=6, locked=(10, 20), options=["brakes"])
    play = capture(robot(5, 3, E), enemy, robot(19, 1), robot(7, 3))
    play.send(1, "standing_choice", card="armour", value="never")
    turn(play, {0: [MOVE_1]})
    assert (beats(play, "removed"), play.asked) == ([("removed", 1)], ("reentering", 1))
    assert play.refusal(1, "reenter", at=[21, 1], facing="W") == "illegal_entry"
    play.send(1, "reenter", at=[23, 1], facing="W")
    back = play.robot(1)
    assert (back.lives, back.damage, len(back.options), back.role.off) == (3, 4, 1, None)


@pytest.mark.parametrize(
    ("pusher", "enemy", "card"),
    [(robot(13, 3, E), robot(14, 3), MOVE_1), (robot(5, 1, N), robot(5, 0, S), MOVE_2)],
    ids=["away from home", "the pusher falls"],
)
def test_t9_other_pushes_remove_nobody(pusher, enemy, card):
    play = capture(pusher, enemy)
    turn(play, {0: [card]})
    assert play.told("card")[0].drive.pushed == (1,)
    assert beats(play, "removed") == []


def test_t10_a_flag_is_carried_and_wins_only_at_the_end_of_a_turn_at_home():
    play = capture(robot(21, 6), robot(18, 0))
    play.spin()
    assert (play.robot(0).role.holds, play.view.course.flags) == ((1,), ((2, 5), (-1, -1)))
    passing = capture(robot(12, 3, W, **holding(1)), robot(18, 0))
    turn(passing, {0: [MOVE_1, 430]})
    assert passing.view.phase == "programming"
    home = capture(robot(12, 3, W, **holding(1)), robot(18, 0))
    turn(home, {0: [MOVE_1]})
    assert (home.view.phase, home.view.winners, home.view.register) == ("finished", (0, 2), 5)


def test_t12_teams_that_come_home_together_share_the_win():
    play = capture(robot(3, 3, **holding(1)), robot(18, 0, **holding(0)))
    play.spin()
    assert play.view.winners == (0, 1, 2, 3)


def test_t11_a_pushed_carrier_drops_the_flag_and_its_owner_sends_it_back():
    play = capture(robot(16, 8, **holding(1)), robot(17, 8, W))
    turn(play, {1: [MOVE_1]})
    told = play.told("flag_dropped", "flag_returned", "removed")
    assert [(beat.type, beat.seat) for beat in told] == [
        ("flag_dropped", 0),
        ("flag_returned", 1),
        ("removed", 0),
    ]
    assert play.view.course.flags == YARDS.flags


@pytest.mark.parametrize(("carrier", "flag"), [(robot(15, 3, N), (21, 6)), (robot(16, 8), (16, 8))])
def test_t11_a_flag_stays_where_its_carrier_is_lost_unless_that_is_a_pit(carrier, flag):
    play = capture(replace(carrier, **holding(1)), robot(18, 0))
    if flag == carrier.at:
        play.notify(Left(0))
    else:
        turn(play, {0: [MOVE_1]})
    assert (play.view.course.flags[1], play.robot(0).role.holds) == (flag, ())


def ring(*robots, **options):
    course = floor(flags=[(2, 2), (9, 1)], pits=[(5, 4)])
    return stage(*(replace(each, role=Role()) for each in robots), course=course, superbot=True, **options)


def titled(play):
    return [each.seat for each in play.view.robots if each.role.superbot]


def test_s1_only_superbot_scores_and_it_fires_double_and_sheds_its_damage():
    play = ring(robot(7, 7, E, damage=3), robot(2, 2, archive=(0, 0)), robot(7, 3, S))
    play.spin()
    assert (play.robot(1).flags, play.robot(1).archive) == (0, (2, 2))
    assert beats(play, "not_superbot") == [("not_superbot", 1)]
    assert (titled(play), play.robot(0).damage, play.robot(2).damage) == ([0], 0, 4)


def test_s3_the_title_goes_to_the_direct_pusher_who_scores_in_the_same_register():
    play = ring(robot(5, 5), robot(5, 7), robot(5, 6, E))
    turn(play, {1: [MOVE_1]})
    assert titled(play) == [0], "a push through another robot is not direct"
    course = floor(flags=[(5, 5), (9, 1)], pits=[(5, 4)])
    play = stage(*(replace(r, role=Role()) for r in (robot(5, 5), robot(5, 6))), course=course, superbot=True)
    turn(play, {1: [MOVE_1]})
    assert (titled(play), play.robot(1).flags, play.told("touch")[0].register) == ([1], 1, 1)


def test_s3_of_several_shooters_the_one_with_the_lowest_card_takes_the_title():
    dying = robot(7, 7, damage=9, locked=(10, 20, 30, 40, 50))
    play = ring(dying, robot(7, 9, E), robot(9, 7, N))
    turn(play, {1: [90], 2: [70]})
    play.send(0, "power_down", power_down=False)
    assert titled(play) == [2]


def test_s4_with_no_attacker_superbot_keeps_the_title_until_it_is_out():
    for lives, holder in ((2, 0), (1, 1)):
        play = ring(robot(5, 5, lives=lives), robot(7, 7), robot(8, 8))
        turn(play, {0: [MOVE_1]})
        assert titled(play) == [holder]


def test_v11_everyone_keeps_one_of_three_at_once_and_the_rest_go_under_the_deck():
    play = start(3, tricksy=True)
    assert (play.view.deciding, sorted(play.wait.seats), play.own(0).hand) == ("tricksy", [0, 1, 2], ())
    first, kept, third = (choice.option for choice in play.own(0).offer.choices)
    play.send(0, "choose", choice=1)
    assert play.state.option_deck[-2:] == (first, third)
    play.notify(Left(1))
    play.notify(Joined(1))
    play.expire()
    assert [len(play.robot(seat).options) for seat in range(3)] == [1, 0, 1]
    assert (play.robot(0).options[0].card, len(play.state.option_deck)) == (kept, 24)


def test_v11_at_a_table_of_twelve_the_deck_serves_in_two_rounds():
    play = start(12, tricksy=True, variant="holdem", course="rush-hour")
    assert len(play.wait.seats) == 8
    play.expire()
    play.expire()
    assert (play.view.phase, {len(each.options) for each in play.view.robots}) == ("programming", {1})


def test_a_slow_game_opens_for_players_who_are_away():
    play = start(4, team_game="capture_the_flag", tricksy=True, pace_hours=24)
    play.notify(Presence(frozenset()))
    assert (play.view.phase, play.clock) == ("programming", 24 * 3600)
