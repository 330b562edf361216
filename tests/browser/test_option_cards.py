"""The controls of the option cards, and a race against bots."""

from dataclasses import replace

import pytest

from robotable.core.randomness import Dice
from robotable.rally.option_cards.deck import CARDS, DECIDERS
from tests.kit.browser import PHONE
from tests.kit.clicking import race_until
from tests.kit.server import Player
from tests.kit.staged_game import StagedGame
from tests.kit.staged_page import StagedPage


def offers(code, variant):
    """Races in which all 26 cards are held and always ask, stopped at each question."""
    for seed in range(40):
        game = StagedGame(code, "rally", 6, str(seed), variant=variant, course="rush-hour")
        cards = Dice(str(seed)).shuffled(CARDS)
        for seat in range(6):
            game.fit(seat, *cards[seat::6])
            for standing in game.own(seat).standing_choices:
                if any(choice.value == "ask" for choice in standing.choices):
                    game.act(seat, "standing_choice", card=standing.card, value="ask")
        while wait := game.change.wait:
            if game.view.phase == "choosing":
                yield game, wait.seats[0]
            if game.change.wait == wait:
                game.bot_move()


@pytest.mark.parametrize(
    ("screen", "variant"), [("phone", "holdem"), ("phone", "classic"), ("laptop", "classic")]
)
def test_every_question_is_in_sight_and_can_be_answered(device, server, screen, variant):
    staged = StagedPage(device, server, screen)
    wanted = {topic for topic, unit in DECIDERS.items() if "ask" in unit.standing}
    if (screen, variant) != ("phone", "classic"):
        wanted = {"flywheel", "brakes", "armour"}
    for game, seat in offers(staged.code, variant):
        offer = game.own(seat).offer
        if offer.card not in wanted:
            continue
        wanted.remove(offer.card)
        staged.still(f"{variant}-{offer.card}", game, seat)
        assert staged.page.locator(".headline h2").inner_text() == offer.question
        prompt = staged.page.locator(".prompt")
        if prompt.locator("select").count():
            prompt.locator("select").select_option(index=len(offer.choices) - 1)
        elif prompt.locator(".spares").count():
            staged.device.tap(prompt.locator(".spares button").last)
        staged.device.tap(prompt.locator(".answers button").last)
        staged.until(lambda: any(action["type"] == "choose" for action in staged.sent))
        *selections, confirmed = staged.sent
        assert confirmed["choice"] == len(offer.choices) - 1
        assert [each["answer"]["choice"] for each in selections] == [confirmed["choice"]] * (
            len(offer.choices) > 3
        )
        staged.relay(game, seat, "after")
        if not wanted:
            break
    assert not wanted


@pytest.mark.parametrize("screen", ["phone", "laptop", "large"])
def test_a_hand_is_recompiled_topped_up_and_paired(device, server, screen):
    staged = StagedPage(device, server, screen)
    game = StagedGame(staged.code, "rally", 4)
    game.fit(0, "recompile", "flywheel", "crab_legs", "dual_processor", "brakes")
    game.fit(1, "mini_howitzer")
    race = game.change.state
    stored = race.deck[-1]
    options = tuple(replace(o, stored=stored) if o.card == "flywheel" else o for o in race.robots[0].options)
    robots = {**race.robots, 0: replace(race.robots[0], options=options)}
    game.change.state = replace(race, robots=robots, deck=race.deck[:-1])
    staged.still("options-hand", game)
    player, page, dealt = staged.device, staged.page, game.own(0).hand

    player.press("Recompile")
    player.press("New hand, for 1 damage")
    staged.relay(game, 0, "options-hand")
    assert not set(game.own(0).hand) & set(dealt)
    player.tap(page.get_by_role("button", name="from the Flywheel"))
    staged.relay(game, 0, "options-hand")
    assert stored in game.own(0).hand

    way = next(way for way in game.own(0).pairable if way.option == "dual_processor")
    player.tap(page.locator(f"[data-card='{way.moves[0]}']"))
    player.press("Pair with Dual Processor")
    player.tap(page.locator(f"[data-card='{way.turns[0]}']"))
    staged.relay(game, 0, "options-hand", count=2)
    assert (game.own(0).draft[0], game.own(0).pairs[0].card) == (way.moves[0], way.turns[0])
    staged.audit("options-paired", "programming")

    player.press("Option cards")
    player.sees("Mini Howitzer (5 left)")
    player.audit("options-list", ".dialog-head")
    page.get_by_label("Brakes", exact=True).select_option(label="Never")
    staged.relay(game, 0, "options-hand")
    assert {each.card: each.current for each in game.own(0).standing_choices}["brakes"] == "never"


@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_one_person_races_three_bots_to_the_flag(device, server, variant):
    ada = device(PHONE)
    code = ada.host("Ada", variant)
    ada.page.get_by_label("Course", exact=True).select_option(label="Dash")
    for count in (2, 3, 4):
        ada.press("Add a bot")
        ada.sees(f"{count} of 8")
    ada.press("Start the game")
    assert "programming" in race_until([ada])
    view = Player(server, code).view()
    [winner] = view["winners"]
    assert next(robot["flags"] for robot in view["robots"] if robot["seat"] == winner) == 1
    assert len(view["robots"]) == 4
