"""The pages of the manual, with their fenced blocks, links and headings."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@dataclass(frozen=True)
class Block:
    """`mark` is what follows the language on the opening fence."""

    language: str
    mark: str
    text: str
    line: int


def page(name):
    return ROOT / "docs" / f"{name}.md"


@cache
def _tokens(path):
    return MarkdownIt("commonmark").enable("table").parse(path.read_text("utf-8"))


def blocks(path):
    for token in _tokens(path):
        if token.type in ("fence", "code_block"):
            language, _, mark = token.info.partition(" ")
            yield Block(language, mark, token.content, token.map[0] + 1)


def links(path):
    for token in _tokens(path):
        for part in (token, *(token.children or ())):
            if part.type in ("link_open", "image"):
                yield part.attrs.get("href") or part.attrs["src"]
            elif part.type in ("html_inline", "html_block"):
                yield from re.findall(r'(?:src|href)="([^"]*)"', part.content)


def anchors(path):
    """As GitHub makes them from the headings."""
    tokens, seen = _tokens(path), Counter()
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            words = "".join(part.content for part in tokens[index + 1].children)
            slug = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
            yield f"{slug}-{seen[slug]}" if seen[slug] else slug
            seen[slug] += 1
