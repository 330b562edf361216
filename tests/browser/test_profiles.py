"""A device starts with nothing of the one that had its profile before."""

import pytest

from tests.kit.browser import Device
from tests.kit.profiles import Profiles

LEFT_BEHIND = """async () => [
  ...Object.keys(localStorage), ...Object.keys(sessionStorage), ...(await indexedDB.databases()),
  ...(await cookieStore.getAll()), ...(navigator.onLine ? [] : ["offline"]), ...(Date.now() ? [] : ["clock"]),
]"""
STORE = """async () => {
  localStorage.a = sessionStorage.b = document.cookie = "c=d; max-age=99";
  await new Promise((onsuccess) => Object.assign(indexedDB.open("e"), { onsuccess }));
}"""


@pytest.mark.parametrize(
    ("use", "used_again"),
    [
        (lambda device: device.page.evaluate(STORE), True),
        (lambda device: device.remember("theme", "dark") or device.page.reload(), True),
        (lambda device: device.context.set_offline(True), False),
        (lambda device: device.page.clock.set_fixed_time(0), False),
    ],
    ids=["stored", "remembered", "offline", "clock"],
)
def test_nothing_is_left_behind(browser, server, use, used_again):
    profiles = Profiles(browser, server.url)
    first = Device(profiles, server).open("/web/icon.svg")
    use(first)
    assert first.page.evaluate(LEFT_BEHIND)
    first.context.close()
    second = Device(profiles, server).open("/web/icon.svg")
    assert second.page.evaluate(LEFT_BEHIND) == []
    assert (second.context is first.context) == used_again
    second.context.discard()
