"""A first game of Hold 'Em points out the flop, the Button and the trump, once each."""

from tests.kit.server import until
from tests.kit.staged_game import StagedGame
from tests.kit.staged_page import StagedPage

CLOSE = "Close this tip"
# Whether the tail ends over the target, and the bubble lies on neither the board nor another control.
POINTS_AT = """(selector) => {
  const tip = document.querySelector(".tip"), box = tip.getBoundingClientRect();
  const x = box.left + parseFloat(getComputedStyle(tip, "::after").left);
  const target = document.querySelector(selector).getBoundingClientRect();
  const others = document.querySelectorAll(".board, .controls :is(button, .playing-card)");
  const covered = [...others].filter((other) => !tip.contains(other)).some((other) => {
    const { left, right, top, bottom } = other.getBoundingClientRect();
    return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
  });
  const gap = target.top - box.bottom;
  return !covered && target.left < x && x < target.right && gap > 0 && gap < 32;
}"""
KEPT = "() => Object.entries(localStorage).filter(([key]) => key.endsWith('rally-tips')).join()"
LENGTHEN = """() => {
  const words = document.querySelector(".tip p").firstChild;
  words.data += " " + words.data.slice(0, words.data.length * 0.35);
}"""


def test_each_tip_points_at_its_subject_once_and_can_be_had_again(device, server):
    staged = StagedPage(device, server, "phone")
    page, game = staged.page, StagedGame(staged.code, "rally", 4, variant="holdem")
    tip, announced = page.locator(".tip"), page.locator(".tip-announcement")

    def shows(topic, seat, words, target):
        staged.send(game, seat, topic)
        assert words in tip.inner_text() and announced.text_content() == tip.inner_text()
        staged.audit(f"holdem-tip-{topic}", game.view.phase)
        page.evaluate(LENGTHEN)
        assert page.evaluate(POINTS_AT, target)
        staged.audit(f"holdem-longer-tip-{topic}", game.view.phase)

    shows("flop", 0, "are the flop", ".cards.flop")
    staged.device.press(CLOSE)
    tip.wait_for(state="detached")
    staged.reload(game, 0, "flop")
    staged.device.reaches("programming")
    assert not tip.count()

    holder, rival = (robot.seat for robot in game.view.robots[:2])
    game.act(rival, "ask_to_trump", when="always")
    for seat in range(4):
        game.act(seat, "program", registers=[None] * 5 if seat == holder else game.own(seat).hand)
    shows("button", holder, "is the Button", ".holder")
    # One that has been on show for long enough counts as read, without being closed.
    until(lambda: "button" in page.evaluate(KEPT))
    assert tip.count()

    game.act(holder, "declare", card=game.view.flop[0])
    shows("trump", rival, "me first", ".answers button")
    staged.device.press(CLOSE)
    tip.wait_for(state="detached")

    staged.device.press("Menu")
    staged.device.press("Show the tips again")
    page.keyboard.press("Escape")
    assert "me first" in tip.inner_text()
