"""A slow game as its players meet it, one visit at a time, on a server that has a password."""

import json
import re

import pytest
from playwright.sync_api import expect

from robotable.ricochet import read_puzzles, solve
from tests.kit.browser import PHONE
from tests.kit.server import Player, Server, until
from tests.tables.play import answer_as_bot, begin, gather, play_rally, table

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def play_turn(players):
    turn = players[0].view()["turn"]
    while (view := players[0].view())["turn"] == turn:
        answer_as_bot(players[view["awaited"][0]])


def seen(phone):
    return json.loads(phone.page.evaluate("localStorage['robotable.seen'] ?? '{}'"))


def shows_my_turn(phone, mine):
    expect(phone.page).to_have_title(re.compile("^Your turn" if mine else "^(?!Your turn)"))
    icon = "/web/icon-your-turn.svg" if mine else "/web/icon.svg"
    expect(phone.page.locator("link[rel=icon]")).to_have_attribute("href", icon)


def test_a_host_gives_the_password_once_and_starts_a_slow_race(device, tmp_path):
    (tmp_path / "password").write_text("blåbær 100%", "utf-8")
    with Server(tmp_path / "tables.sqlite", "--password-file", tmp_path / "password") as server:
        ada = device(PHONE, server).open("/")
        ada.page.get_by_label("Your name").fill("Ada")
        ada.tap(ada.page.locator("[data-offer=holdem]"))
        password = ada.page.get_by_label("Password", exact=True)
        password.fill("blueberry")
        ada.press("Go on")
        ada.sees("That is not the password")
        ada.audit("password")
        password.fill("blåbær 100%")
        ada.press("Go on")
        ada.page.locator(".lobby").wait_for()
        ada.forgive("status of 401")

        code = ada.host("Ada", "holdem")
        Player.join(server, code, "Bo")
        ada.page.get_by_label("Pace").select_option(label="A day a turn")
        expect(ada.page.get_by_label("Timer")).to_have_count(0)
        ada.page.get_by_label("Pace").scroll_into_view_if_needed()
        ada.audit("slow-lobby")
        ada.press("Start the game")
        expect(ada.page.get_by_role("timer")).to_have_text("24 h")
        shows_my_turn(ada, True)
        ada.press("Menu")
        ada.settle()
        ada.press("Add a day")
        expect(ada.page.get_by_role("timer")).to_have_text("2 d")
        ada.audit("slow-programming", "[data-main]")
        ada.press("Done")
        ada.sees("You can close this page")
        shows_my_turn(ada, False)
        ada.audit("slow-waiting", "[data-main]")
        ada.page.close()


def test_coming_back_plays_the_missed_turn_once_and_a_hidden_tab_keeps_it(device, server):
    players = begin(server, 2, "rally", pace_hours=24)
    play_turn(players)
    phone = device(PHONE).sit_as(players[0])
    phone.reaches("playback")
    phone.sees("while you were away")
    phone.press("Skip")
    phone.reaches("programming")
    until(lambda: seen(phone))
    phone.page.reload()
    assert phone.page.locator("[data-phase]").get_attribute("data-phase") == "programming"

    phone.page.evaluate(SET_HIDDEN, True)
    phone.page.clock.install()
    play_turn(players)
    phone.reaches("playback")
    caption = phone.page.locator(".headline [role=status]")
    first = caption.inner_text()
    phone.page.clock.run_for(3000)
    assert caption.inner_text() == first
    phone.page.evaluate(SET_HIDDEN, False)
    expect(caption).not_to_have_text(first, use_inner_text=True)
    phone.forgive_lost_connections()


@pytest.mark.parametrize("mode", ["race", "ladder"])
def test_the_rounds_that_ended_meanwhile_are_shown_before_the_next_chip(device, server, mode):
    ada, bo = gather(server, 2, mode="classic" if mode == "race" else mode)
    phone = device(PHONE).sit_as(ada)
    phone.page.get_by_label("Pace").select_option(label="A day a turn")
    until(lambda: table(ada)["options"]["pace_hours"] == 24)
    assert (table(ada)["options"]["mode"], table(ada)["options"]["catch_up"]) == (mode, mode == "race")
    phone.press("Start the game")
    phone.reaches("bidding")
    shows_my_turn(phone, True)
    until(lambda: bo.view()["phase"] == "bidding")
    ada.act("done")
    phone.sees("You can close this page")
    phone.audit(f"slow-{mode}-done")
    phone.open("/")

    while (view := bo.view())["round"] < 3:
        if view["phase"] == "bidding":
            (puzzle,) = read_puzzles(json.dumps(view["puzzle"]))
            bo.send("route", moves=solve(puzzle, time_limit=5).moves, round=view["round"])
        for player in (ada, bo):
            player.send("done", question=table(ada)["question"], round=view["round"])
    phone.sit_as(ada).sees("Round 1 ended while you were away")
    phone.audit(f"slow-{mode}-missed", "[data-main]")
    phone.press("Go on")
    phone.sees("Round 2 ended while you were away")
    phone.settle()
    phone.press("Go on")
    phone.reaches("bidding")
    until(lambda: seen(phone)[ada.code]["chapter"] == 2)
    phone.page.reload()
    assert phone.page.locator("[data-phase]").get_attribute("data-phase") == "bidding"


def test_a_game_that_ended_before_the_rematch_is_not_lost_on_someone_who_was_away(device, server):
    ada, bo = begin(server, 2, "rally", pace_hours=24, turn_cap=1)
    phone = device(PHONE).sit_as(bo)
    until(lambda: seen(phone))
    phone.open("/")
    first = table(ada)["game_id"]
    play_rally([ada, bo])
    ada.act("rematch")
    phone.sit_as(bo)
    expect(phone.page.locator(".banner a")).to_have_attribute("href", f"/replay/{first}")
    phone.audit("slow-last-game")
