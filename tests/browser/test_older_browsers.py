"""Older browsers, and pages that cannot start. `compatibility.js` checks the source as well."""

import re

from tests.kit.browser import PHONE, TV
from tests.kit.clicking import shortest_route
from tests.kit.server import Player, until

_CHROMIUM_85 = """
for (const name of ["at", "findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced", "with"]) {
  delete Array.prototype[name];
}
delete String.prototype.at;
delete Object.hasOwn;
delete window.structuredClone;
delete AbortSignal.timeout;
delete HTMLScriptElement.supports;
CSS.supports = () => false;
"""
# Where each element is, with the rewritten style sheets and then with the originals. Gives those that differ.
_MOVED = """() => {
  const elements = [...document.querySelectorAll("#app *")];
  const boxes = () => elements.map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x, y, width, height];
  });
  const [rewritten, older] = [[...document.adoptedStyleSheets], boxes()];
  const use = (sheets) => {
    document.adoptedStyleSheets = sheets;
    for (const original of document.styleSheets) original.disabled = sheets.length > 0;
  };
  use([]);
  const newer = boxes();
  const moved = elements
    .filter((_, index) => newer[index].some((value, side) => Math.abs(value - older[index][side]) > 1))
    .map((element) => element.cloneNode().outerHTML);
  use(rewritten);
  return rewritten.length ? moved.slice(0, 5) : ["The sheets were not rewritten."];
}"""


def test_a_tv_without_newer_features_shows_both_games_as_a_new_one_does(device, unbundled_server):
    server = unbundled_server
    host = Player.create(server, "ricochet", chips_to_win=1, move_seconds=30, optimum_min=2, optimum_max=4)
    guest = Player.join(server, host.code, "Bo")
    tv = device(TV, at=server)
    tv.page.add_init_script(_CHROMIUM_85)

    def looks_the_same(selector):
        tv.page.locator(selector).first.wait_for()
        assert tv.page.evaluate(_MOVED) == []

    tv.open(f"/tv/{host.code}")
    looks_the_same("img.qr")
    assert tv.page.evaluate("'importShim' in window")
    host.act("start")
    tv.reaches("thinking")
    route = shortest_route(server, host.code)
    host.act("bid", moves=len(route))
    looks_the_same(".tv-bids li")
    for player in (host, guest):
        player.send("done")
    until(lambda: host.view()["phase"] == "demonstrating")
    for robot, direction in route:
        host.act("move", robot=robot, direction=direction)
    looks_the_same(".verdict")
    host.act("configure", game="rally", options={"course": "dash", "variant": "holdem"})
    looks_the_same("svg.course-picture")
    host.act("start")
    looks_the_same(".tv-racers")
    tv.open("/alone").press("Menu")
    looks_the_same("dialog[open]")


def test_a_page_that_cannot_start_says_why(device, unbundled_server):
    phone = device(PHONE, at=unbundled_server)
    page, notice = phone.page, phone.page.locator("#start-up")
    for script in ("shell/boot.js", "vendor/preact/preact.mjs", "shell/home.js"):
        page.route(f"**/web/{script}", lambda route: route.abort(), times=1)
        phone.open("/#kept")
        if script == "shell/boot.js":
            notice.evaluate("notice => notice.getAnimations()[0].finish()")
        else:
            page.locator("[data-state=failed]").wait_for()
        assert re.search(r"has not loaded.*Try again$", notice.inner_text(), re.DOTALL)
        phone.tap(page.get_by_role("link", name="Try again"))
        page.locator(".home").wait_for()
        assert not notice.count()
        assert script == "shell/boot.js" or page.url.endswith("#kept")
        page.goto("about:blank")
    phone.forgive("Failed to")

    page.add_init_script("delete String.prototype.replaceAll")
    phone.open("/tv")
    assert re.match(r"Robotable\s+This browser is too old for Robotable\. Update it", notice.inner_text())
