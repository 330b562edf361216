"""The catalogues are well formed, and hold exactly the messages that the client asks for."""

import re
from collections import Counter

from fluent.syntax import ast, parse

from robotable.server.pages import WEB, without_comments

CATALOGUES = {path: parse(path.read_text("utf-8")).body for path in (WEB / "locales/en").rglob("*.ftl")}
ENTRIES = [entry for body in CATALOGUES.values() for entry in body]
MESSAGES = [entry for entry in ENTRIES if isinstance(entry, ast.Message)]
SCRIPTS = "\n".join(without_comments(path) for path in WEB.rglob("*.js") if "vendor" not in path.parts)


def test_every_catalogue_parses():
    assert MESSAGES
    assert [entry.content for entry in ENTRIES if isinstance(entry, ast.Junk)] == []


def test_no_id_is_defined_twice():
    terms = [f"-{entry.id.name}" for entry in ENTRIES if isinstance(entry, ast.Term)]
    attributes = [f"{each.id.name}.{part.id.name}" for each in MESSAGES for part in each.attributes]
    counts = Counter([*terms, *attributes, *(each.id.name for each in MESSAGES)])
    assert [name for name, count in counts.items() if count > 1] == []


def test_every_message_that_is_asked_for_exists():
    defined = {each.id.name for each in MESSAGES if each.value}
    defined |= {f"{each.id.name}.{part.id.name}" for each in MESSAGES for part in each.attributes}
    asked = {*re.findall(r'\b(?:t|withElement)\(\s*"([^"]+)"\s*[,)]', SCRIPTS)}
    for either in re.findall(r'\bt\([^(){}?]+\?\s*"([^"]+)"\s*:\s*"([^"]+)"', SCRIPTS):
        asked |= {*either}
    assert asked
    assert asked - defined == set()

    starts = re.findall(r"\bt\(\s*`([^`$]+)\$", SCRIPTS)
    assert [start for start in starts if not any(name.startswith(start) for name in defined)] == []


def test_every_message_is_used():
    """By its id, by a template that starts it (as the server's codes are), or by another message."""
    named = {*re.findall(r'["`]([a-z][a-z\d-]*)[".]', SCRIPTS)}
    for path in CATALOGUES:
        named |= {*re.findall(r"\{\s*([a-z][a-z\d-]*)", path.read_text("utf-8"))}
    for path in (*WEB.glob("*.html"), WEB.parent / "server/link_previews.py"):
        named |= {*re.findall(r"\b(?:page|preview)-[a-z-]+", path.read_text("utf-8"))}
    named |= {"language-name", "language-locale"}
    starts = tuple(re.findall(r"`([a-z][a-z\d-]*-)\$\{", SCRIPTS))
    ids = [each.id.name for each in MESSAGES]
    assert [name for name in ids if name not in named and not name.startswith(starts)] == []


def test_no_script_fixes_the_language_as_it_is_imported():
    """The language can change while a page is open."""
    at_import = r"^(?:export )?(?:const|let) \w+ = (?:new Intl\.|t\(|(?:(?!=>).)*\bLOCALE\b).*"
    assert re.findall(at_import, SCRIPTS.replace("let bundle = bundleFor(LOCALE)", ""), re.MULTILINE) == []


def test_no_script_holds_a_sentence():
    """A string with a capitalised word and then another word. Nobody is shown an Error or a storage key."""
    scripts = re.sub(r"new Error\(.*|savedAs: .*", "", SCRIPTS)
    sentences = re.findall(r"""["`]([A-Z][a-z’]+,? [a-z][^"`\n]*|[A-Z][a-z]+[.!?…](?=["`]))""", scripts)
    assert sentences == []
