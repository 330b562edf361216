"""The podium at the end of a game, from a game that the server has stored."""

from robotable.core.game import Step
from robotable.simulation.clock import moments
from tests.kit.browser import PHONE, TV
from tests.kit.staged_game import StagedGame

_CUT_OFF = """() => [...document.querySelectorAll(".podium li, .step-robots .avatar")].filter((item) => {
  const [box, room] = [item, item.closest(".podium > *")].map((each) => each.getBoundingClientRect());
  const out = Math.max(room.top - box.top, box.bottom - room.bottom, box.bottom - innerHeight);
  return out > 1 || item.scrollHeight > box.height + 1;
}).length"""
_LENGTHEN = """() => document.querySelectorAll(".award span").forEach((words) => {
  words.textContent = "Details in German can be as long as all of this one is";
})"""


def finished(server, name, players, **options):
    """The players of a table at which bots have just played a whole game."""
    staged = StagedGame("ABCD", name, players, **options)
    game = staged.game
    steps = list(moments(game, game.options(options), [game.bots["easy"]] * players, "podium"))
    staged.change.take(Step(steps[-1].state))
    return staged.put_on(server, [event for step in steps for event in step.events])


def lines(device):
    device.page.locator(".podium").wait_for()
    return device.page.locator(".podium-places li").all_text_contents()


def test_a_phone_leads_with_its_own_award_and_the_replay_has_the_same_podium(device, server):
    ada, *_ = finished(server, "rally", 4, turn_cap=4)
    phone = device(PHONE).sit_as(ada)
    own, *others = lines(phone)
    assert "Adayou" in own and phone.page.locator(".own .award").is_visible()
    phone.audit("podium", ".verdict", ".podium .own", "[data-main]")
    phone.press("Board")
    phone.audit("final-board", ".board", "[data-main]")
    phone.press("Podium and awards")
    assert lines(phone) == [own, *others]

    phone.open(f"/replay/{ada.code}").press("Podium and awards")
    assert sorted(lines(phone)) == sorted([own.replace("Adayou", "Ada"), *others])
    phone.audit("replay-podium", ".dialog-head")


def test_the_tv_gives_everyone_a_place(device, server):
    tv = device(TV, color_scheme="dark")
    for players, name, options in [
        (2, "rally", {"turn_cap": 2}),
        (8, "rally", {"turn_cap": 1}),
        (12, "rally", {"turn_cap": 2, "variant": "holdem", "course": "free-for-all"}),
        (20, "ricochet", {"mode": "race", "chips_to_win": 1}),
    ]:
        tv.open(f"/tv/{finished(server, name, players, **options)[0].code}")
        assert len(lines(tv)) == players
        tv.page.evaluate(_LENGTHEN)
        for width, height in [(1280, 720), (3840, 2160), TV]:
            tv.page.set_viewport_size({"width": width, "height": height})
            assert tv.page.evaluate(_CUT_OFF) == 0, (players, width)
    tv.page.emulate_media(reduced_motion="no-preference")
    tv.page.reload()
    assert len(lines(tv)) == players
    assert tv.page.locator(".finish").evaluate("all => all.getAnimations({ subtree: true }).length") == 0
    tv.audit("podium-tv", ".verdict", ".podium-places li")
