"""The coach and the helper, as players meet them."""

import re

import pytest

from robotable.core.game import Step
from tests.kit.browser import LAPTOP, PHONE
from tests.kit.logged_race import LoggedRace
from tests.kit.server import Player
from tests.kit.staged_game import StagedGame


def finished_race(server, variant, player=None):
    """Returns the seat of a weak player, and what the coach will tell them."""
    options = {"variant": variant, "turn_cap": 7, "option_cards": variant == "holdem"}
    logged, staged = LoggedRace(["easy", "hard", "medium"], **options), StagedGame("", "rally", 3, **options)
    staged.change.take(Step(logged.race))
    return staged.put_on(server, logged.events, player)[0], logged.analysis().review


@pytest.mark.parametrize(
    ("variant", "size"),
    [("classic", PHONE), ("holdem", PHONE), ("holdem", LAPTOP)],
    ids=["classic", "holdem", "laptop"],
)
def test_from_the_finish_to_a_turn_and_to_trying_it_again(device, server, variant, size):
    seat, review = finished_race(server, variant)
    ada = device(size).sit_as(seat)
    link = ada.page.get_by_role("link", name="Coach", exact=True)
    link.wait_for()
    ada.audit(f"coach-{variant}-finish", ".finish a")
    ada.open(link.get_attribute("href")).sees("Cells to the finish")
    ada.audit(f"coach-{variant}-overview", "[data-main]")
    ada.press(re.compile("biggest chance"))
    ada.page.locator(".plan.best").wait_for()
    ada.audit(f"coach-{variant}-turn", ".plan.own", ".coach-board")
    number = int(ada.page.url.rsplit("-", 1)[1])
    ada.page.reload()
    ada.press("What happened")
    ada.audit(f"coach-{variant}-real")
    ada.press("Try this turn again")
    ada.reaches("programming")
    ada.audit(f"coach-{variant}-again")
    assert ada.page.locator(".own bdi").text_content() == "Ada"
    if variant == "classic":
        [turn] = (turn for turn in review.turns if turn.turn == number)
        for each in (each for each in turn.judgements[0].best.cards if not each.locked):
            ada.tap(ada.page.locator(f"[data-card='{each.card}']"))
        ada.press("Done")
        ada.reaches("playback")
        ada.settle()
        ada.press("Skip")
        ada.sees("The coach finds nothing better.")
        ada.audit("coach-classic-passed")
    ada.page.go_back()
    ada.page.locator(".coach-board").wait_for()


def test_a_players_past_game_leads_to_the_coach_and_a_stranger_is_turned_away(device, server):
    ada, stranger = device(PHONE, color_scheme="dark"), device(PHONE)
    player = ada.context.request.post(f"{server.url}/api/players", data={"name": "Ada"}).json()["player"]
    finished_race(server, "classic", player)
    link = ada.open("/me").page.get_by_role("link", name="Coach", exact=True)
    link.wait_for()
    ada.audit("coach-past-games")
    ada.tap(link)
    ada.press("Next turn")
    ada.sees("Try this turn again")
    ada.audit("coach-dark")
    stranger.page.goto(ada.page.url)
    stranger.sees("Only someone who played in this game may see that.")
    stranger.forgive("401")


def test_a_turn_of_a_game_without_flags_is_shown(device, server):
    logged = LoggedRace(["easy", "hard", "easy", "hard"], team_game="war_zone")
    staged = StagedGame("", "rally", 4, team_game="war_zone")
    staged.change.take(Step(logged.race))
    ada = device(PHONE).sit_as(staged.put_on(server, logged.events, None)[0])
    ada.open(ada.page.get_by_role("link", name="Coach", exact=True).get_attribute("href"))
    ada.press("Next turn")
    ada.page.locator(".coach-board").wait_for()
    judgements = [each for turn in logged.analysis().review.turns for each in turn.judgements]
    codes = {reason.code for each in judgements for reason in each.reasons}
    assert codes and not codes & {"finish", "sooner", "flag", "nearer"}


def test_the_host_gives_a_child_the_helper_which_places_a_program(device, server):
    host = Player.create(server, "rally")
    child = Player.join(server, host.code, "Bo")
    ada, bo = device(PHONE).sit_as(host), device(PHONE).sit_as(child)
    ada.tap(ada.page.get_by_role("group", name="Helper").get_by_role("button", name="Bo"))
    bo.sees("They may ask for a suggested program.")
    ada.audit("helper-lobby")
    host.act("start")
    ada.page.locator(".tokens li", has_text="Bo").locator(".icon-bulb").wait_for()
    ada.press("Players")
    ada.page.get_by_role("img", name="Has the helper").wait_for()
    bo.reaches("programming")
    bo.settle()
    bo.press("Suggest a program")
    bo.page.locator(".mark").first.wait_for()
    bo.audit("helper-suggestion", "[data-main]:enabled")
    assert child.view()["draft"] == child.request("GET", "/rally/suggestion").json()["registers"]
    assert not ada.button("Suggest a program").count()
