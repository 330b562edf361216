"""Shared code knows the games only through their manifests, and the manifests agree with each other."""

import ast
import json
import re

import pytest

from robotable import registry
from robotable.cli import games as commands
from robotable.core.game import DEFAULT_LEVEL
from robotable.rally.courses import shipped_courses
from robotable.server import games as routes
from robotable.server.pages import WEB, without_comments
from tests.kit.node import run_node

PACKAGE = WEB.parent
GAMES = registry.games(shipped_courses())
# The games' names, and words that only one of them has a use for.
GAME_WORDS = re.compile("|".join([*GAMES, "hold.?em", "course_file", "puzzle"]), re.IGNORECASE)


def _python_code(path):
    """Without its comments and docstrings, which may give a game as an example."""
    tree = ast.parse(path.read_text("utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


@pytest.fixture(scope="module")
def browser_manifests():
    module = json.dumps((WEB / "registry.js").as_uri())
    return json.loads(run_node(f"import({module}).then((m) => console.log(JSON.stringify(m.MANIFESTS)))"))


def test_shared_code_names_no_game():
    shared = [
        path
        for package in ("core", "store", "tables", "players", "simulation", "server", "cli")
        for path in (PACKAGE / package).rglob("*.py")
        if "games" not in path.relative_to(PACKAGE).parts
    ]
    code = {path: _python_code(path) for path in shared}
    code |= {path: without_comments(path) for path in WEB.glob("shell/**/*.js")}
    code |= {path: path.read_text("utf-8") for path in [*WEB.glob("shell/**/*.css"), *WEB.glob("*.html")]}
    assert {PACKAGE / "server/app.py", WEB / "shell/main.js", WEB / "index.html"} <= code.keys()
    assert {str(path): found for path, text in code.items() if (found := GAME_WORDS.findall(text))} == {}


def test_every_list_has_every_game(browser_manifests):
    assert {*GAMES} == {*registry.SCORINGS} == {*registry.STATISTICS}
    assert {*GAMES} == {manifest.game for manifest in routes.MANIFESTS}
    assert {*GAMES} == {manifest.game for manifest in commands.MANIFESTS}
    assert {*GAMES} == {manifest["name"] for manifest in browser_manifests}


def test_the_browser_and_the_server_agree_on_each_games_pages_and_bots(browser_manifests):
    served = {manifest.game: manifest.pages for manifest in routes.MANIFESTS}
    for manifest in browser_manifests:
        name = manifest["name"]
        assert {*manifest["pages"]} == {path.split("/")[1] for path in served[name]}
        links = [manifest["learn"], *manifest["links"], *manifest.get("tools", [])]
        assert {link["href"] for link in links} <= {*served[name]}
        assert manifest["daily"]["belonging"] in manifest["belongings"]
        assert {DEFAULT_LEVEL} <= {*manifest["botLevels"]} <= {*GAMES[name].bots}
        for offer in manifest["offers"]:
            assert offer["options"].items() <= GAMES[name].options(offer["options"]).model_dump().items()
            assert (PACKAGE / offer["emblem"].lstrip("/")).is_file()


def test_each_manifest_lists_all_its_games_style_sheets(browser_manifests):
    for manifest in browser_manifests:
        parts = [manifest, manifest["tv"], *manifest["pages"].values()]
        listed = {href for part in parts for href in part["styles"]}
        files = {PACKAGE / href.lstrip("/") for href in listed}
        assert {*(WEB / manifest["name"]).rglob("*.css")} <= files
        assert all(file.is_file() for file in files)


_SELECTORS = """
for (const path of JSON.parse(require("fs").readFileSync(0))) {
  require("postcss").parse(require("fs").readFileSync(path)).walkRules((rule) => {
    if (rule.parent.name === "keyframes") return;
    for (const selector of rule.selectors) console.log(selector.replace(/\\s+/g, " "));
  });
}"""


@pytest.mark.parametrize("game", GAMES)
def test_a_games_styles_sit_under_its_root_class(game):
    selectors = run_node(_SELECTORS, [str(path) for path in (WEB / game).rglob("*.css")]).splitlines()
    assert selectors
    assert [selector for selector in selectors if f":where(.game-{game}) " not in selector] == []
