"""Pasted links, the TV's own page, and addresses that lead nowhere."""

from tests.kit.browser import PHONE, TV
from tests.kit.server import Player

LINK = "http://192.168.1.5:7268/t/BCDFG"
PASTED = {
    " bcdfg ": "/t/BCDFG",
    "bcd-fg.": "/t/BCDFG",
    "Hello! The table’s code is BCDFG, hurry": "/t/BCDFG",
    LINK: "/t/BCDFG",
    f"{LINK}/": "/t/BCDFG",
    f"Come to {LINK}. Ready? #games": "/t/BCDFG",
    f"<{LINK}?key=0a1b>": "/t/BCDFG?key=0a1b",
    f"[Join]({LINK}/?key=0a1b).": "/t/BCDFG?key=0a1b",
    f"{LINK}?from=a.b&key=0a1b...\nSee you": "/t/BCDFG?from=a.b&key=0a1b",
    f"“{LINK}?key=0a1b#invite=x-Y_z.”": "/t/BCDFG?key=0a1b#invite=x-Y_z",
    f"{LINK}%3Fkey%3D0a1b%20100%": "/t/BCDFG?key=0a1b",
    "robots.tv/tv/bcdfg": "/t/BCDFG",
    f"/tv/{LINK}": "/t/BCDFG",
}
_LEADS_TO = """async ([texts, view]) => {
  const { addressOf, findTable } = await import("/web/shell/table-links.js");
  return Object.fromEntries(texts.map((text) => [text, addressOf(findTable(text, view))]));
}"""


def test_a_pasted_link_leads_to_the_table_from_the_code_field_and_the_address_bar(device, server):
    host = Player.create(server, "ricochet")
    link = host.request("GET", "/link").json()["url"]
    phone = device(PHONE).open("/nothing/here")
    phone.audit("not-found", "a")
    phone.forgive("404")
    phone.tap(phone.page.get_by_role("link", name="Go to the home page"))
    phone.page.get_by_label("Join with a table code").fill(f"Play with us at {link}.")
    assert phone.page.evaluate(_LEADS_TO, [list(PASTED), "t"]) == PASTED
    assert phone.page.evaluate(_LEADS_TO, [[f"{LINK}#invite=x"], "tv"]).popitem()[1] == "/tv/BCDFG"
    phone.press("Join")
    phone.sees("Take a seat")
    assert phone.page.url == link
    for pasted in (f"{link}). See you there", f"{server.url}/t/{link}"):
        phone.page.goto(pasted)
        phone.sees("Take a seat")
        assert phone.page.url == link
    phone.page.goto(f"{link}#watch.")
    phone.page.wait_for_url(f"{link}#watch")


def test_a_tv_is_given_its_code_with_a_remote(device, server):
    host = Player.create(server, "ricochet")
    tv = device(TV).open("/tv")
    tv.audit("tv-code", "input", "button")
    keys = tv.page.keyboard
    keys.type("bbbbbb\n")
    tv.sees("No table has that code.")
    tv.forgive("404")
    for key in ("ArrowDown", "ArrowUp", *["Backspace"] * 6, *host.code.lower(), "ArrowRight"):
        keys.press(key)
    assert tv.page.locator(":focus").inner_text() == "Show"
    keys.press("Enter")
    tv.page.locator(".tv .lobby").wait_for()
    assert tv.page.url == f"{server.url}/tv/{host.code}"
