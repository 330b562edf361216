"""The board shows who pushed, shot and fell, also as a still picture, and leaves its floor alone."""

import pytest

from tests.kit import team_scenes

WATCH_FLOOR = """() => {
  window.redrawn = 0;
  new MutationObserver((changes) => (redrawn += changes.length))
    .observe(document.querySelector(".factory"), { subtree: true, childList: true, attributes: true });
}"""
CELL_OF = """(element) => {
  const box = element.getBoundingClientRect();
  const world = document.querySelector(".world").getBoundingClientRect();
  const cell = world.width / 24;
  return [(box.x + box.width / 2 - world.x) / cell - 0.5, (box.y + box.height / 2 - world.y) / cell - 0.5];
}"""


def test_a_push_into_a_pit_and_a_shot_can_be_read_without_motion(device, server):
    game = team_scenes.start("ABCDE", 4, 1)
    for seat, at, facing in [(0, (13, 9), "E"), (1, (14, 9), "N"), (2, (3, 2), "S"), (3, (6, 2), "N")]:
        team_scenes.put(game, seat, at, facing)
    team_scenes.play_turn(game, mover=0)
    laptop = device()
    page = laptop.page
    game.open_replay(page, server)
    laptop.reaches("replay")
    page.evaluate(WATCH_FLOOR)

    def step_to(selector):
        for _ in game.events:
            if page.locator(selector).count():
                return page.locator(selector)
            page.keyboard.press("ArrowRight")
        raise AssertionError(f"no {selector}")

    shove, pusher = step_to(".shove"), page.locator(".robot[data-seat='0']")
    assert "--dock-0)" in shove.get_attribute("style")
    assert shove.evaluate(CELL_OF) == pytest.approx([14.5, 9], abs=0.05)
    assert pusher.evaluate(CELL_OF) == pytest.approx([14, 9], abs=0.05)
    assert page.locator("[data-fate=pits]").get_attribute("data-seat") == "1"
    assert page.locator(".bubble.sad [style*='--dock-1)']").is_visible()

    hit = step_to(".hit")
    target = page.locator(".robot[data-fate=hit]")
    assert hit.text_content() == "1"
    assert hit.evaluate(CELL_OF) == pytest.approx(target.evaluate(CELL_OF), abs=0.05)
    assert page.evaluate("[document.getAnimations().length, redrawn]") == [0, 0]
