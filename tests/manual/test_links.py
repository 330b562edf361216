"""Everything that points at the manual, or from it, leads somewhere."""

import re
from urllib.parse import unquote, urlsplit

import pytest

from tests.kit.manual import PAGES, ROOT, anchors, links

SOURCES = [
    file
    for folder in ("src", "benchmarks", "examples", "tests")
    for file in (ROOT / folder).rglob("*")
    if file.suffix in (".py", ".js", ".ts", ".css", ".html")
]


def broken(path):
    for link in links(path):
        url = urlsplit(link)
        if url.scheme:
            continue
        target = path.parent / unquote(url.path) if url.path else path
        if not target.exists() or (url.fragment and url.fragment not in anchors(target)):
            yield link


@pytest.mark.parametrize("path", PAGES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_every_link_and_anchor_resolves(path):
    assert list(broken(path)) == []


def test_a_missing_page_anchor_or_picture_is_found(tmp_path):
    path = tmp_path / "page.md"
    path.write_text(
        '# Hold \'Em\n\n[a](#hold-em) [b](page.md#holdem)\n\n| x |\n|---|\n| [c](gone.md) <img src="d.png"> |'
    )
    assert list(broken(path)) == ["page.md#holdem", "gone.md", "d.png"]


def test_the_readme_links_to_every_page():
    readme, *others = PAGES
    assert set(others) <= {ROOT / urlsplit(link).path for link in links(readme)}


def test_the_code_names_only_pages_that_exist():
    named = {name for file in SOURCES for name in re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8"))}
    assert named
    assert {name for name in named if not (ROOT / name).exists()} == set()


def test_the_manual_names_only_source_files_that_exist():
    text = "".join(path.read_text("utf-8") for path in PAGES)
    named = set(re.findall(r"`([\w/.]+\.(?:py|js|ts))`", text)) - {"web/GAME/index.js"}
    paths = [file.as_posix() for file in SOURCES]
    assert named
    assert {name for name in named if not any(path.endswith(f"/{name}") for path in paths)} == set()
