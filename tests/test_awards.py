"""Awards are true, and are spread over the players. Their numbers are checked against real games."""

import json
import re
from collections import Counter
from itertools import pairwise
from operator import itemgetter
from pathlib import Path

import pytest

from robotable import registry
from robotable.core.awards import Award, Statistic, share_out
from robotable.core.plain import plain_events
from robotable.rally import awards as rally_awards
from robotable.rally.courses import shipped_courses
from robotable.ricochet.game import awards as ricochet_awards
from robotable.server.pages import WEB
from robotable.simulation.clock import moments
from robotable.store.results import Place
from robotable.tables.podium import podium

GAMES = registry.games(shipped_courses())


def counted(name, log):
    """Each award's values, without those of 0."""
    return {each.award: +Counter(each.values) for each in registry.STATISTICS[name](log).counted}


def played(name, players, level, **options):
    """A game between bots: its states, its log, and what is counted from that."""
    game = GAMES[name]
    steps = list(moments(game, game.options(options), [game.bots[level]] * players, "awards"))
    log = plain_events([event for step in steps for event in step.events])
    return [step.state for step in steps], log, counted(name, log)


def test_a_player_who_leads_in_everything_leaves_a_rival_what_they_share():
    statistics = [Statistic("pushes", {0: 7, 1: 7}), Statistic("hits", {0: 9, 1: 2})]
    expected = {0: Award("hits", 9, best=True), 1: Award("pushes", 7, best=True)}
    assert share_out(statistics, [0, 1]) == share_out(statistics, [1, 0]) == expected


def test_a_player_who_leads_in_nothing_gets_their_own_number_and_one_who_did_nothing_gets_no_award():
    pushes = Statistic("pushes", {0: 7, 1: 6, 2: 0})
    quickest = Statistic("quickest", {0: 2.5, 1: 9, 2: 55}, threshold=20, lower_is_better=True)
    assert share_out([pushes, quickest, Statistic("belts", {2: 2}, threshold=3)], [2, 1, 0]) == {
        0: Award("pushes", 7, best=True),
        1: Award("quickest", 9, best=False),
    }


def test_teams_are_placed_among_teams_and_a_person_chooses_before_a_bot():
    seats = [(3, 1, True), (1, 0, False), (None, None, False), (1, 0, True), (3, 1, True)]
    places = [Place("", 0, None, place, place == 1, team, bot, {}) for place, team, bot in seats]
    lines = podium(places, [Statistic("pushes", {0: 4, 1: 4}), Statistic("hits", {0: 1, 1: 1, 3: 2})])
    assert [(line.seat, line.place, line.won) for line in lines] == [
        (1, 1, True),
        (3, 1, True),
        (0, 2, False),
        (4, 2, False),
    ]
    assert [line.award and line.award.name for line in lines] == ["pushes", "hits", "pushes", None]


@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_a_race_is_counted_as_its_states_and_moves_have_it(variant):
    states, log, values = played("rally", 6, "easy", variant=variant, turn_cap=6, unlimited_lives=True)
    robots = states[-1].robots
    assert values["flags"] == +Counter({seat: robot.flags for seat, robot in robots.items()})
    returns = {seat: robot.losses - bool(robot.wreck) for seat, robot in robots.items()}
    assert values["comebacks"] == +Counter(returns)
    pushes, cells = Counter(), Counter()
    for event in (event for event in log if event.get("drive")):
        pushes[event["seat"]] += len(event["drive"]["pushed"])
        cells[event["seat"]] += event["drive"]["cells"]
    assert (values["pushes"], values["cells"]) == (+pushes, +cells)
    assert all(values[award] for award in ("pushes", "flags", "hits", "belts", "repairs"))
    # Version 0.2 stored no `drive`.
    older = counted("rally", [{key: event[key] for key in event if key != "drive"} for event in log])
    assert older == values | {"walls": {}}


def test_a_team_mates_flags_are_not_ones_own():
    states, _, values = played("rally", 4, "easy", team_game="tandem", turn_cap=6)
    assert any(robot.flags for robot in states[-1].robots.values())
    assert not values["flags"]


def gains(log, held):
    """How many things each seat came to hold, going by its robot's role and not by the events' types."""
    total, before = Counter(), {}
    for robot in (robot for event in log for robot in event.get("robots", ())):
        seat, now = robot["seat"], set(held(robot["role"]))
        total[seat] += len(now - before.get(seat, now))
        before[seat] = now
    return +total


def check_pushes_and_hits(robots, log, values):
    """Returns how many of each fell on team-mates."""
    pushes = [(e["seat"], seat) for e in log if e.get("drive") for seat in e["drive"]["pushed"]]
    hits = [(hit["shooter"], hit["target"]) for e in log if e["type"] == "lasers" for hit in e["hits"]]
    assert values["hits_taken"] == Counter(target for _, target in hits)
    on_mates = []
    for award, deeds in (("pushes", pushes), ("hits", [hit for hit in hits if hit[0] is not None])):
        mates = [(a, b) for a, b in deeds if robots[a].team is not None and robots[a].team == robots[b].team]
        assert values[award] and values[award] == Counter(a for a, b in deeds if (a, b) not in mates)
        on_mates.append(len(mates))
    return on_mates


def test_capture_the_flag_praises_no_blow_to_a_team_mate_and_calls_no_removal_a_crash():
    options = {"team_game": "capture_the_flag", "course": "two-yards", "unlimited_lives": True}
    states, log, values = played("rally", 8, "easy", turn_cap=10, **options)
    robots = states[-1].robots
    assert all(check_pushes_and_hits(robots, log, values))
    assert values["flags_taken"] and values["flags_taken"] == gains(log, itemgetter("holds"))
    assert any(event["type"] == "removed" for event in log)
    crashed = {seat: bool(robot.wreck) and robot.role.off != "removed" for seat, robot in robots.items()}
    assert values["comebacks"] == +Counter({seat: r.losses - crashed[seat] for seat, r in robots.items()})
    assert not values["flags"]


def test_toggle_boggle_counts_claims_and_praises_no_blow_to_a_team_mate():
    states, log, values = played(
        "rally", 8, "easy", team_game="toggle_boggle", course="rush-hour", turn_cap=6
    )
    assert all(check_pushes_and_hits(states[-1].robots, log, values))
    claims = gains(log, itemgetter("holds"))
    assert claims and values["flags_claimed"] == claims
    assert not values["flags"]


def test_superbot_counts_titles_won_and_everyone_is_a_rival():
    states, log, values = played("rally", 8, "easy", superbot=True, course="free-for-all", turn_cap=8)
    robots = states[-1].robots
    check_pushes_and_hits(robots, log, values)
    assert values["crowns"] and values["crowns"] == gains(log, lambda role: ["title"] * role["superbot"])
    assert values["flags"] == +Counter({seat: robot.flags for seat, robot in robots.items()})


@pytest.mark.parametrize("mode", ["classic", "race"])
def test_a_match_is_counted_as_its_results_have_it(mode):
    states, _, values = played("ricochet", 3, "medium", mode=mode, chips_to_win=3)
    results = {state.result.round: state.result for state in states if state.result}.values()
    perfect, longest = Counter(), Counter()
    for result in (result for result in results if result.winner is not None):
        lengths = result.lengths if mode == "race" else {result.winner: len(result.slides)}
        perfect.update(seat for seat, moves in lengths.items() if moves == len(result.optimum.slides))
        longest[result.winner] = max(longest[result.winner], len(result.slides))
    assert perfect and (values["perfect"], values["longest"]) == (perfect, longest)
    firsts = [
        after.claims[0].seat for before, after in pairwise(states) if after.claims and not before.claims
    ]
    assert values["first_bids"] == Counter(firsts)


def test_a_ladder_is_counted_as_its_climbers_have_it():
    states, _, values = played("ricochet", 2, "medium", mode="ladder", rounds=3)
    climbers, players = states[-1].ladder.climbers, states[-1].players
    assert values["perfect"] == +Counter({seat: len(player.chips) for seat, player in players.items()})
    assert values["longest"] == +Counter({seat: each.longest for seat, each in climbers.items()})
    assert values["climb"] == +Counter(
        {seat: each.level - each.first_level for seat, each in climbers.items()}
    )
    assert values["perfect"]


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("released/*/*-replay.json")))
def test_the_winner_of_an_older_releases_game_has_earned_an_award(path):
    replay = json.loads(path.read_text("utf-8"))
    [end] = [event for event in replay["events"] if event["type"] == "finished"]
    statistics = registry.STATISTICS[replay["game"]](replay["events"])
    assert end["standings"][0] in share_out(statistics.counted, end["standings"])


def test_a_bid_that_failed_earns_nothing_but_the_credit_for_bidding():
    bids = [(0, 12, 3.0), (1, 9, 8.04), (2, 10, 9.0), (3, 8, 20.0)]
    log = [
        {"type": "started", "mode": "classic"},
        {"type": "round", "round": 1},
        *({"type": "bid", "seat": seat, "moves": moves, "seconds": time} for seat, moves, time in bids),
        {"type": "failed", "seat": 3},
        {"type": "result", "winner": 1, "slides": [{}] * 9},
        {"type": "finished", "standings": [1, 0, 2, 3]},
    ]
    assert {award: values for award, values in counted("ricochet", log).items() if values} == {
        "undercut": {1: 3},
        "longest": {1: 9},
        "quickest": {1: 8.0},
        "rescues": {1: 1},
        "first_bids": {0: 1},
        "near_misses": {2: 1},
        "bids": {0: 1, 1: 1, 2: 1, 3: 1},
    }
    answered = [*log, {"type": "optimum", "round": 1, "status": "optimal", "lower_bound": 9}]
    assert [ricochet_awards.statistics(each).complete for each in (log, answered)] == [False, True]
    assert counted("ricochet", answered)["perfect"] == {1: 1}


@pytest.mark.parametrize(("game", "module"), [("rally", rally_awards), ("ricochet", ricochet_awards)])
def test_every_award_has_its_words(game, module):
    catalogue = (WEB / f"locales/en/{game}/awards.ftl").read_text("utf-8")
    worded = re.findall(rf"^award-{game}-(\S+) = .+\n    \.detail", catalogue, re.MULTILINE)
    assert worded == [award.replace("_", "-") for award in module.AWARDS]
