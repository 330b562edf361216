"""Reading Fluent. A *pattern* is the text of a message, a term or an attribute, and its name is
`message`, `-term` or `message.attribute`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from fluent.syntax import FluentParser, ast

Entry = ast.Message | ast.Term
Patterns = Mapping[str, ast.Pattern]
_Node = TypeVar("_Node", bound=ast.BaseNode)


def parse(text: str) -> ast.Resource:
    return FluentParser(with_spans=False).parse(text)


def id_of(entry: Entry) -> str:
    return f"-{entry.id.name}" if isinstance(entry, ast.Term) else entry.id.name


def owner(name: str) -> str:
    """The id of the entry that holds a pattern."""
    return name.partition(".")[0]


def entries_of(resource: ast.Resource) -> dict[str, Entry]:
    return {id_of(entry): entry for entry in resource.body if isinstance(entry, Entry)}


def patterns_of(entries: Iterable[Entry]) -> dict[str, ast.Pattern]:
    patterns = {}
    for entry in entries:
        if entry.value:
            patterns[id_of(entry)] = entry.value
        patterns |= {f"{id_of(entry)}.{part.id.name}": part.value for part in entry.attributes}
    return patterns


def nodes(root: object, kind: type[_Node]) -> Iterator[_Node]:
    """Every node of this kind, at any depth."""
    if isinstance(root, kind):
        yield root
    for child in root if isinstance(root, list) else vars(root).values():
        if isinstance(child, list | ast.BaseNode):
            yield from nodes(child, kind)


def syntax_errors(resource: ast.Resource) -> Iterator[str]:
    for junk in resource.body:
        if isinstance(junk, ast.Junk):
            yield f"syntax error in {(junk.content or '').splitlines()[0]!r}: {junk.annotations[0].message}"


def _name_of(reference: ast.MessageReference | ast.TermReference) -> str:
    sign = "-" if isinstance(reference, ast.TermReference) else ""
    return sign + reference.id.name + (f".{reference.attribute.name}" if reference.attribute else "")


def references(root: ast.BaseNode) -> set[str]:
    return {_name_of(each) for each in nodes(root, ast.MessageReference)} | {
        _name_of(each) for each in nodes(root, ast.TermReference)
    }


def reached(name: str, patterns: Patterns) -> set[str]:
    """The names that a pattern refers to, at any remove. They include its own if it is in a circle."""
    found: set[str] = set()
    waiting = [name]
    while waiting:
        if pattern := patterns.get(waiting.pop()):
            waiting += references(pattern) - found
            found.update(waiting)
    return found


def parts(name: str, patterns: Patterns) -> list[ast.Pattern]:
    """A pattern, and those that share its variables. A term has variables of its own."""
    names = {name, *reached(name, patterns)}
    return [patterns[each] for each in sorted(names) if each in patterns and not each.startswith("-")]


def variables(root: object) -> set[str]:
    return {each.id.name for each in nodes(root, ast.VariableReference)}


def variables_in_comment(entry: Entry) -> set[str]:
    """A comment can offer a variable that English has no use for."""
    return set(re.findall(r"\$([a-zA-Z]\w*)", entry.comment.content or "")) if entry.comment else set()


def plain_text(node: ast.BaseNode, patterns: Patterns) -> str:
    """The words of a pattern that takes no variables. A selector gives its default."""
    match node:
        case ast.TextElement():
            return node.value
        case ast.StringLiteral():
            return node.parse()["value"]
        case ast.Pattern():
            return "".join(plain_text(element, patterns) for element in node.elements)
        case ast.Placeable():
            return plain_text(node.expression, patterns)
        case ast.SelectExpression():
            return plain_text(next(each.value for each in node.variants if each.default), patterns)
        case ast.MessageReference() | ast.TermReference() if _name_of(node) in patterns:
            return plain_text(patterns[_name_of(node)], patterns)
    return ""
