"""Fluent text for a translator: parts of the English, and a language's file in order."""

import subprocess
from collections.abc import Collection, Mapping
from pathlib import Path

from fluent.syntax import ast, serialize

from robotable.server.languages.patterns import Entry, entries_of, id_of, owner, parse, patterns_of
from robotable.server.languages.translation import English


def in_english(english: English, names: Collection[str]) -> str:
    """The whole messages that hold these patterns, under the comments of their catalogues and groups."""
    wanted = set(map(owner, names))
    body: list[ast.EntryType] = []
    for catalogue, resource in english.resources.items():
        if wanted.isdisjoint(english.catalogues[catalogue]):
            continue
        body.append(ast.ResourceComment(f"{catalogue}.ftl"))
        heading = None
        for entry in resource.body:
            if isinstance(entry, ast.GroupComment):
                heading = entry
            elif not isinstance(entry, Entry):
                body.append(entry)
            elif id_of(entry) in wanted:
                body += [heading, entry] if heading else [entry]
                heading = None
    return serialize(ast.Resource(body))


def in_order(resource: ast.Resource, english: English) -> str:
    """The file's opening comments and its own entries, and then the rest as English has them.

    A comment stays with its message. Of a message that is defined twice, the later stays.
    """
    entries = entries_of(resource)
    body: list[ast.EntryType] = []
    for entry in resource.body:
        if not isinstance(entry, ast.BaseComment) or isinstance(entry, ast.GroupComment):
            break
        body.append(entry)
    body += [entry for name, entry in entries.items() if name not in english.entries]
    for catalogue, names in english.catalogues.items():
        if present := [entries[name] for name in names if name in entries]:
            body += [ast.GroupComment(f"{catalogue}.ftl"), *present]
    return serialize(ast.Resource(body))


def changed_since(revision: str, english: English, folder: Path) -> list[str]:
    """The English patterns that were there at a git revision, and read differently now."""

    def git(*arguments: str) -> str:
        return subprocess.check_output(["git", *arguments], cwd=folder, encoding="utf-8")

    paths = git("ls-tree", "-r", "--name-only", revision, ".").splitlines()
    before: Mapping[str, ast.Pattern] = patterns_of(
        entry for path in paths for entry in entries_of(parse(git("show", f"{revision}:./{path}"))).values()
    )
    return [name for name, now in english.patterns.items() if name in before and not now.equals(before[name])]
