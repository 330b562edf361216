"""A TV beside a phone: a player finishes a program, and their robot pushes a rival to its end.

Each frame is drawn with every clock stopped, so the result does not depend on the machine's speed.
"""

import re
from copy import copy
from io import BytesIO

from PIL import Image, ImageDraw
from playwright.sync_api import Page

from robotable.rally.engine.events import Beat
from tests.kit.staged_game import StagedGame
from tools.pictures.games import bot_program, cells_visited, draft, questions
from tools.pictures.screens import Screens, screenshot

FRAME_MS = 50
CARD_MS = 500  # Between the player's taps.
AFTERMATH_MS = 1400  # From the start of the push.
LAST_FRAME_MS = 1500
MOST_BYTES = 1_500_000
_PUSH_SECONDS = (2.5, 6)  # When the push may come in the turn's playback.
_HEIGHT, _BEZEL, _GAP = 450, 7, 16  # Pixels.

_ADVANCE_ANIMATIONS = """(ms) => {
  for (const animation of document.getAnimations()) {
    if (animation.playState === "running") animation.currentTime += ms;
  }
}"""


def _seconds_to_push(game: StagedGame, seat: int) -> float | None:
    """When in the last change's playback this seat's robot destroys another by a push."""
    seconds = 0.0
    for beat in game.change.events:
        if isinstance(beat, Beat):
            lost = {robot.seat for robot in beat.robots if robot.condition == "destroyed"}
            if beat.seat == seat and beat.drive and seat not in lost and lost & set(beat.drive.pushed):
                return seconds
            seconds += beat.seconds
    return None


def _commit(game: StagedGame, seat: int) -> None:
    game.act(seat, "program", registers=bot_program(game, seat), power_down=False)


def _find_push() -> tuple[StagedGame, int, float]:
    """A race that waits for one last program, its seat, and the seconds from there to the push."""
    for game in questions(6, course="rush-hour"):
        seat, *others = game.change.wait.seats
        if game.view.phase == "programming" and not others and all(game.own(seat).programmable):
            draft(played := copy(game), seat)
            moves = cells_visited(played, seat)
            _commit(played, seat)
            seconds = _seconds_to_push(played, seat)
            if moves >= 4 and seconds and _PUSH_SECONDS[0] <= seconds <= _PUSH_SECONDS[1]:
                return game, seat, seconds
    raise AssertionError("`questions` does not end")


def _stop_clocks(page: Page) -> None:
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    tools = page.context.new_cdp_session(page)
    tools.send("Animation.enable")
    tools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.evaluate(_ADVANCE_ANIMATIONS, 2000)


def _side_by_side(screens: list[Image.Image]) -> Image.Image:
    """Each in a dark bezel, on a clear ground."""
    sized = [
        screen.resize((screen.width * _HEIGHT // screen.height, _HEIGHT), Image.Resampling.LANCZOS)
        for screen in screens
    ]
    width = sum(screen.width + 2 * _BEZEL + _GAP for screen in sized) - _GAP
    frame, left = Image.new("RGBA", (width, _HEIGHT + 2 * _BEZEL)), 0
    for screen in sized:
        right = left + screen.width + 2 * _BEZEL
        ImageDraw.Draw(frame).rounded_rectangle((left, 0, right - 1, frame.height - 1), 2 * _BEZEL, "#3a4160")
        frame.paste(screen, (left + _BEZEL, _BEZEL))
        left = right + _GAP
    return frame


def _encode(frames: list[Image.Image]) -> bytes:
    """A looping WebP file, of the best quality that is small enough."""
    first, *rest = frames
    durations = [FRAME_MS] * len(rest) + [LAST_FRAME_MS]
    for quality in (75, 65, 50):
        options = {"duration": durations, "loop": 0, "quality": quality, "method": 4, "kmax": 0}
        first.save(file := BytesIO(), "WEBP", save_all=True, append_images=rest, **options)
        if file.tell() <= MOST_BYTES:
            return file.getvalue()
    raise SystemExit(f"The animation takes {file.tell():,} bytes, and may take {MOST_BYTES:,}.")


def play(screens: Screens) -> bytes:
    game, seat, seconds = _find_push()
    tv = screens.staged("tv", "dark", reduced_motion="no-preference", device_scale_factor=0.5)
    phone = screens.staged("phone", reduced_motion="no-preference", device_scale_factor=1)
    frames: list[Image.Image] = []

    def show(*, events: bool = False) -> None:
        for staged in (tv, phone):
            staged.send(game, seat, "picture", events=events)

    def record(ms: float) -> None:
        for _ in range(round(ms / FRAME_MS)):
            for staged in (tv, phone):
                staged.page.evaluate(_ADVANCE_ANIMATIONS, FRAME_MS)
                staged.page.clock.run_for(FRAME_MS)
            if phone.sent:
                phone.relay(game, seat, "picture")
                tv.send(game, seat, "picture")
            frames.append(_side_by_side([screenshot(staged.page) for staged in (tv, phone)]))

    draft(game, seat, 2)
    show()
    tv.page.locator("img.qr").wait_for()
    tv.page.keyboard.press("ArrowDown")  # In case it asks for a press, to allow sound.
    for staged in (tv, phone):
        _stop_clocks(staged.page)
    show()  # The countdowns start afresh.
    record(CARD_MS)
    for card in bot_program(game, seat)[2:]:
        phone.page.locator(".hand button", has_text=re.compile(rf"(?<!\d){card}")).dispatch_event("click")
        record(CARD_MS)
    began = game.change.server_time
    _commit(game, seat)
    game.change.server_time = began  # Or the pages would hurry, to catch up with the next turn's clock.
    show(events=True)
    record(1000 * seconds + AFTERMATH_MS)
    return _encode(frames)
