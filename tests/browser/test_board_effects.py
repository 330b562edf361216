"""The board shows who pushed, shot and fell, also as a still picture, and leaves its floor alone."""

import pytest

from tests.kit import team_scenes
from tests.kit.clicking import dash
from tests.kit.staged_game import StagedGame
from tests.kit.staged_page import StagedPage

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
# The course's width before a tap on the zoom button, in the first frame after it, and in the last.
ZOOM = """async () => {
  const world = document.querySelector(".world");
  const widths = [world.getBoundingClientRect().width];
  document.querySelector(".viewport .corner").click();
  await new Promise((done) => new MutationObserver(done).observe(world, { attributes: true }));
  widths.push(world.getBoundingClientRect().width);
  world.getAnimations().forEach((animation) => animation.finish());
  return [...widths, world.getBoundingClientRect().width];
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


def test_a_covered_belt_shows_its_way_and_a_zoom_starts_from_the_old_size(device, server):
    staged = StagedPage(device, server, "phone", reduced_motion="no-preference")
    page = staged.page
    staged.send(StagedGame(staged.code, "rally", 3, course_file=dash(12)), 0, "dash")
    signs = page.locator(".belt-sign.express").evaluate_all(
        "all => all.map((s) => s.getAttribute('transform'))"
    )
    assert [sign.endswith("rotate(90)") for sign in signs] == [True] * 3

    staged.device.settle()
    before, at_first, at_last = page.evaluate(ZOOM)
    assert at_first == pytest.approx(before, abs=1)
    assert at_last < 0.8 * before
