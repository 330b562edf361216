"""With every catalogue rewritten in other letters, any English word left on a page is not in a catalogue."""

import re
import string
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Visitor

from robotable.core.game import JobDone
from robotable.rally.courses import shipped_courses, team_courses
from robotable.rally.lessons.lesson import NAMES as LESSON_NAMES
from robotable.rally.lessons.syllabus import LESSONS
from robotable.rally.option_cards.deck import CARDS
from robotable.ricochet import solve
from robotable.server.pages import WEB
from tests.browser.test_screens import every_phase
from tests.kit import team_scenes
from tests.kit.browser import PHONE
from tests.kit.server import Player
from tests.kit.staged_game import NAMES, Recorded, StagedGame
from tests.kit.staged_page import StagedPage

# Full-width letters, so that a screenshot can still be read.
PSEUDO = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
RACES = {
    "classic": ("classic", 5, "first-shift", ()),
    "holdem": ("holdem", 12, "rush-hour", ("declaring", "trumping")),
}

UNTRANSLATED = {
    *NAMES,
    # A course's name is part of its file. Its id names a download, and stands in until the name has come.
    *(course.name for course in (shipped_courses() | team_courses()).values()),
    *shipped_courses(),
    *team_courses(),
    # The server sends a lesson as an ordinary race, with its own names for the robots and the course.
    *LESSON_NAMES,
    *(lesson.course.name for lesson in LESSONS.values()),
    # From the course file that the test server is given.
    "Dash",
    "Yard",  # The course of the scripted team games.
    "A walled lane whose belts bring every robot to the flag",
}
NOT_WORDS = re.compile(
    "|".join(
        [
            r"http://\S+|\?key=\w+|--lan|\.course\b",
            r"\b[B-DF-HJ-NP-TV-XZ]{5}\b",  # A table's code.
            *(rf"\b{re.escape(name)}\b" for name in sorted(UNTRANSLATED, key=len, reverse=True)),
        ]
    )
)

# Records each text that the page ever holds, however briefly.
_RECORD = """
// "And" and the months' names come from Intl, and not from a catalogue.
const { ListFormat } = Intl;
Intl.ListFormat = function (_, options) { return new ListFormat("el", options); };
const { toLocaleDateString } = Date.prototype;
Date.prototype.toLocaleDateString = function (_, options) {
  return toLocaleDateString.call(this, "el", options);
};

window.texts = new Set();
const SPOKEN = ["aria-label", "aria-description", "aria-valuetext", "title", "alt", "placeholder", "label"];
function record(node) {
  if (node.nodeType === Node.TEXT_NODE) texts.add(node.data);
  // The start-up messages must show when no catalogue has loaded. A text area holds a file.
  if (node.nodeType !== Node.ELEMENT_NODE || node.matches("#start-up, script, style, textarea")) return;
  if (node.matches("option[lang]")) return; // A language is listed by its own name.
  for (const name of SPOKEN) texts.add(node.getAttribute(name) ?? "");
  node.childNodes.forEach(record);
}
new MutationObserver((changes) => {
  const app = document.getElementById("app");
  if (!app?.firstChild) return;
  texts.add(document.title);
  for (const { type, target, addedNodes } of changes)
    if (app.contains(target)) (type === "childList" ? addedNodes : [target]).forEach(record);
}).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN });
"""

# Presses each button in `area`, and closes any dialog that it opens. The page is kept from navigating
# for good, since a button may do that only once the server has answered.
_PRESS_EACH = """async (area) => {
  navigation.onnavigate = (event) => event.destination.sameDocument || event.preventDefault();
  const drawn = () => scheduler.postTask(() => {});
  for (const button of document.querySelectorAll(`:is(${area}) button[type=button]`)) {
    if (!button.isConnected) continue;
    button.click();
    await drawn();
    document.querySelector("dialog[open] .dialog-head button")?.click();
    await drawn();
  }
}"""

_STEP_THROUGH = """async (slider) => {
  for (let step = 0; step <= slider.max; step++) {
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    await null;
  }
}"""


class _Rewrite(Visitor):
    def visit_TextElement(self, node):
        node.value = node.value.translate(PSEUDO)


@cache
def pseudo_catalogue(path: Path):
    catalogue = parse(path.read_text("utf-8"))
    _Rewrite().visit(catalogue)
    return serialize(catalogue)


def serve_pseudo(route):
    path = WEB.parent / urlsplit(route.request.url).path.lstrip("/")
    route.fulfill(body=pseudo_catalogue(path), content_type="text/plain; charset=utf-8")


@pytest.fixture
def foreign_device(device):
    """Makes devices that are served the pseudo-language."""

    def make(size=PHONE, **settings):
        made = device(size, **settings)
        made.context.route("**/*.ftl", serve_pseudo)
        made.context.add_init_script(_RECORD)
        return made

    return make


def english_seen(page):
    texts = page.evaluate("[...texts]")
    assert any(chr(PSEUDO[ord("e")]) in text for text in texts)
    return {text for text in texts if re.search("[A-Za-z]{2}", NOT_WORDS.sub("", text))}


def test_the_pages_away_from_a_game(foreign_device, server):
    phone, found = foreign_device(), set()
    for path, ready in [
        ("/", ".home"),
        ("/me", "form"),
        ("/tv", "form"),
        ("/replay", "input"),
        ("/alone", "main a"),
        *((path, ".stage") for path in ("/learn", "/daily", "/puzzle", "/school")),
        ("/board", "main svg"),
        ("/editor/first-shift", "main svg"),
        ("/training/rated", ".board"),
        *((path, "[data-main]") for path in ("/training", "/rush", "/sheet")),
        ("/hardest", ".hardest a"),
        ("/rally-puzzles", ".themes"),
        ("/rally-puzzles/belts-easy-1", "[data-card]"),
    ]:
        phone.open(path).page.locator(f"#app {ready}").first.wait_for()
        phone.page.evaluate(_PRESS_EACH, "#app")
        found |= english_seen(phone.page)
    assert found == set()


def test_taking_a_seat_and_the_lobbies(foreign_device, server):
    host = Player.create(server, "rally", name="Ada")
    Player.join(server, host.code, "Bo")
    guest = foreign_device().open(f"/t/{host.code}").page
    guest.get_by_text("Just watch".translate(PSEUDO)).click()
    page = foreign_device().sit_as(host).page
    page.locator("svg.course-picture").wait_for()
    page.evaluate(_PRESS_EACH, ".bar, .people, .setup > :not(.offers)")
    page.locator(".offers button").first.dispatch_event("click")
    for each in (page, guest):
        each.locator(".game-ricochet .lobby").wait_for()
    assert english_seen(page) | english_seen(guest) == set()


def english_in_replay(page, server, game):
    game.open_replay(page, server)
    page.locator("input[type=range]").evaluate(_STEP_THROUGH)
    return english_seen(page)


def show(staged, game, seats, name):
    """The game as each of these seats sees it, with each of its buttons pressed."""
    for seat in seats:
        staged.send(game, seat, f"{name}-{seat}")
        staged.device.reaches(game.view.phase)
        staged.page.evaluate(_PRESS_EACH, ".stage")


def test_a_game_of_ricochet_robots(foreign_device, server):
    staged = StagedPage(foreign_device, server, "phone")
    show(staged, StagedGame(staged.code, "ricochet", 4, mode="race"), [0], "race")
    game = Recorded(staged.code, "ricochet", 4, chips_to_win=2, barriers=True, must_ricochet=True)
    show(staged, game, [0], "thinking")
    staged.page.evaluate(_PRESS_EACH, ".bar")
    for ending in ("review", "finished"):
        solution = solve(game.view.puzzle.as_puzzle())
        for seat in range(3):
            game.act(seat, "bid", moves=len(solution.moves) + seat)
        show(staged, game, [1], f"bidding-{ending}")
        game.expire()
        show(staged, game, [0, 1], f"demonstrating-{ending}")
        for robot, direction in solution.moves:
            game.act(0, "move", robot=robot, direction=direction)
        game.notify(JobDone(f"solve-{game.view.round}", solution))
        show(staged, game, [0, 1], ending)
        if ending == "review":
            game.expire()
    assert english_seen(staged.page) | english_in_replay(staged.page, server, game) == set()


@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_a_race(foreign_device, server, variant):
    staged = StagedPage(foreign_device, server, "phone")
    for game, seat in every_phase(*RACES[variant]):
        show(staged, game, [seat, (seat + 1) % 5], game.view.phase)

    game = Recorded(staged.code, "rally", 4, variant=variant, course="rush-hour", turn_cap=2)
    for seat in range(4):
        game.fit(seat, *[*CARDS][seat::4])
    show(staged, game, range(4), "option-cards")
    staged.page.evaluate(_PRESS_EACH, ".bar")
    asked = set()
    while wait := game.change.wait:
        seat = wait.seats[0]
        if (offer := game.own(seat).offer) and offer.card not in asked:
            asked.add(offer.card)
            show(staged, game, [seat], offer.card)
        game.bot_move()
    assert english_seen(staged.page) | english_in_replay(staged.page, server, game) == set()


def test_team_games(foreign_device, server):
    host = Player.create(server, "rally", name="Ada", team_game="war_zone", tricksy=True, turn_cap=5)
    for name in NAMES[1:5]:
        Player.join(server, host.code, name)
    lobby = foreign_device().sit_as(host).page
    lobby.locator("svg.course-picture").wait_for()
    lobby.evaluate(_PRESS_EACH, ".team-games")
    found = english_seen(lobby)

    staged, replays = StagedPage(foreign_device, server, "phone"), foreign_device().page
    for script in team_scenes.SCRIPTS:
        for name, game, seat in script(staged.code):
            show(staged, game, [seat, None], name)
        found |= english_in_replay(replays, server, game)
    assert found | english_seen(staged.page) == set()
