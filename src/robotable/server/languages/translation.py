"""One language's file, laid over the English catalogues and cut along them."""

from collections.abc import Iterator, Mapping
from copy import deepcopy

from fluent.syntax import ast, serialize

from robotable.server.languages.patterns import (
    Entry,
    entries_of,
    nodes,
    owner,
    parts,
    patterns_of,
    reached,
    references,
    variables,
    variables_in_comment,
)

_FUNCTIONS = {"NUMBER", "DATETIME"}


class English:
    def __init__(self, catalogues: Mapping[str, ast.Resource]) -> None:
        self.resources = catalogues
        self.catalogues = {name: entries_of(resource) for name, resource in catalogues.items()}
        self.entries = {name: entry for each in self.catalogues.values() for name, entry in each.items()}
        self.patterns = patterns_of(self.entries.values())

    def given(self, name: str) -> set[str]:
        """The variables that a translation of this pattern may use."""
        offered = (variables_in_comment(self.entries[owner(each)]) for each in self._names(name))
        return variables(parts(name, self.patterns)).union(*offered)

    def _names(self, name: str) -> set[str]:
        return {name, *reached(name, self.patterns)} & self.patterns.keys()


def _in_any_language(pattern: ast.Pattern) -> ast.Pattern:
    """English that counts rightly under another language's plural rules, whose `one` may be 0, or nothing."""
    pattern = deepcopy(pattern)
    for select in nodes(pattern, ast.SelectExpression):
        for variant in select.variants:
            is_one = isinstance(variant.key, ast.Identifier) and variant.key.name == "one"
            if is_one and variables(select.selector) != {"ordinal"}:
                variant.key = ast.NumberLiteral("1")
    return pattern


class Translation:
    """`patterns` has the file's own, and English for each that is missing or `broken`."""

    def __init__(self, resource: ast.Resource, english: English) -> None:
        self.english = english
        self.entries = entries_of(resource)
        self.own = patterns_of(self.entries.values())
        self.patterns = english.patterns | self.own
        self.broken: dict[str, str] = {}
        # Small parts first, so that a sentence is not given up for the fault of a part that falls back.
        shared = [name for name in self.own if name in english.patterns]
        for name in sorted(shared, key=lambda name: len(reached(name, self.patterns))):
            if fault := next(self._faults_of(name), None):
                self.broken[name] = fault
                self.patterns[name] = english.patterns[name]

    def faults(self) -> list[str]:
        """A line for each pattern that is `broken`."""
        return [f"{name}: {fault}" for name, fault in self.broken.items()]

    def _faults_of(self, name: str) -> Iterator[str]:
        """What would put an error in place of words."""
        for other in sorted(reached(name, self.patterns)):
            if other not in self.patterns:
                yield f"refers to {other}, which is not defined"
            elif other in reached(other, self.patterns):
                yield f"{other} refers to itself"
        used = parts(name, self.patterns)
        for unknown in sorted(variables(used) - self.english.given(name)):
            yield f"has the unknown parameter ${unknown}"
        for call in nodes(used, ast.FunctionReference):
            if call.id.name not in _FUNCTIONS:
                yield f"calls the unknown function {call.id.name}"

    def _pattern(self, name: str) -> ast.Pattern:
        pattern = self.patterns[name]
        return pattern if pattern is self.own.get(name) else _in_any_language(pattern)

    def _entry(self, name: str) -> Entry:
        model = self.english.entries.get(name) or self.entries[name]
        if isinstance(model, ast.Term):  # Its attributes are each language's own.
            term = self.entries.get(name, model)
            return ast.Term(term.id, self._pattern(name), term.attributes)
        attributes = [
            ast.Attribute(each.id, self._pattern(f"{name}.{each.id.name}")) for each in model.attributes
        ]
        return ast.Message(model.id, self._pattern(name) if model.value else None, attributes)

    def catalogue(self, name: str) -> str:
        """An English catalogue's messages, with whatever else only their translations refer to."""
        english = self.english.catalogues[name]
        on_the_page = {owner(each) for entry in english.values() for each in references(entry)}
        needed = {
            owner(each) for own in patterns_of(english.values()) for each in reached(own, self.patterns)
        }
        defined = self.entries.keys() | self.english.entries.keys()
        names = [*english, *sorted((needed & defined) - on_the_page - english.keys())]
        return serialize(ast.Resource([self._entry(each) for each in names]))
