"""Keeping the screen on, and sound after it has been off."""

from tests.kit.browser import PHONE, PLAIN_HOST, TV
from tests.kit.server import Player, until

# A headless browser has no screen, and is never hidden. Like a real one, this drops its locks when hidden.
_SCREEN = """
window.locks = [];
window.held = () => locks.filter((lock) => !lock.released).length;
if (navigator.wakeLock) navigator.wakeLock.request = async () => {
  locks.push({ released: false, async release() { this.released = true; } });
  return locks.at(-1);
};
window.setHidden = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  if (hidden) locks.forEach((lock) => lock.release());
  document.dispatchEvent(new Event("visibilitychange"));
};
"""
_PLAYING = "(video => Boolean(video?.played.length && !video.paused))(document.querySelector('video'))"
_SAFARI_AUDIO = """
Object.defineProperties(navigator, { vendor: { value: "Apple" }, audioSession: { value: {} } });
window.contexts = [];
window.AudioContext = class {
  state = "suspended";
  constructor() { contexts.push(this); }
  async resume() { if (!this.stuck) this.state = "running"; }
  async close() { this.state = "closed"; }
};
"""


def becomes(page, expression, value):
    until(lambda: page.evaluate(expression) == value)


def test_the_wake_lock_is_held_while_a_game_is_in_sight_and_in_use(device, server):
    phone = device(PHONE)
    page = phone.page
    page.add_init_script(_SCREEN)
    page.clock.install()
    phone.open("/").tap(page.get_by_label("Your name"))
    assert page.evaluate("held()") == 0
    for path in (f"/t/{Player.create(server).code}", "/school", "/learn", "/replay"):
        phone.open(path)
        becomes(page, "held()", 1)
    page.evaluate("setHidden(true), setHidden(false)")
    becomes(page, "[locks.length, held()]", [2, 1])
    page.clock.fast_forward("29:00")
    phone.tap(page.locator("h1"))
    page.clock.fast_forward("29:00")
    assert page.evaluate("[locks.length, held()]") == [2, 1]
    page.clock.fast_forward("02:00")
    becomes(page, "held()", 0)
    phone.tap(page.locator("h1"))
    becomes(page, "held()", 1)
    assert not page.locator("video").count()


def test_on_plain_http_a_muted_video_keeps_an_untouched_tv_on_while_the_table_is_in_use(device, server):
    host = Player.create(server)
    page = device(TV).page
    page.add_init_script(_SCREEN)
    page.clock.install()
    page.goto(f"http://{PLAIN_HOST}:{server.port}/tv/{host.code}")
    assert not page.evaluate("'wakeLock' in navigator")
    page.locator(".lobby").wait_for()
    becomes(page, _PLAYING, True)
    video = page.locator("video")
    assert video.evaluate("video => video.muted && !video.loop")
    assert video.bounding_box() == {"x": 0, "y": 0, "width": TV[0], "height": TV[1]}
    page.evaluate("setHidden(true)")
    assert not page.evaluate(_PLAYING)
    page.evaluate("setHidden(false)")
    becomes(page, _PLAYING, True)
    until(lambda: page.clock.fast_forward("31:00") or not page.evaluate(_PLAYING))
    Player.join(server, host.code, "Bo")
    becomes(page, _PLAYING, True)


def test_on_an_iphone_the_video_mixes_with_music_and_sound_resumes_after_a_lock(device, server):
    phone = device(PHONE)
    page = phone.page
    page.add_init_script(_SCREEN + _SAFARI_AUDIO)
    page.goto(f"http://{PLAIN_HOST}:{server.port}/t/{Player.create(server).code}")
    page.locator("video").wait_for()
    phone.press("Just watch")
    becomes(page, _PLAYING, True)
    phone.forgive("NotAllowedError")  # Sound may not play before the first tap.
    assert page.evaluate("[document.querySelector('video').muted, navigator.audioSession.type]") == [
        False,
        "ambient",
    ]

    states = "contexts.map((context) => context.state)"
    page.evaluate("setHidden(true), contexts[0].state = 'interrupted', setHidden(false)")
    assert page.evaluate(states) == ["running"]
    page.evaluate("Object.assign(contexts[0], { state: 'interrupted', stuck: true })")
    phone.tap(page.locator("h1"))
    assert page.evaluate(states) == ["closed", "running"]
