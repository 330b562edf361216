"""Everything that can be wrong with a language's file, short of its words."""

import json
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from fluent.syntax import ast

from robotable.server.languages.patterns import (
    Entry,
    id_of,
    nodes,
    owner,
    parts,
    patterns_of,
    reached,
    syntax_errors,
    variables,
)
from robotable.server.languages.translation import English, Translation

HELPER = "x-"  # A language may have messages of its own, for its other messages to refer to.
_CATEGORIES = {"zero", "one", "two", "few", "many", "other"}
_PLURAL_RULES = """
const numbers = [...Array(201).keys()];
const forms = (type) => numbers.map((n) => new Intl.PluralRules(process.argv[1], {type}).select(n));
console.log(JSON.stringify({cardinal: forms("cardinal"), ordinal: forms("ordinal")}));
"""


@cache
def _plural_forms(code: str) -> dict[str, list[str]]:
    """The category of each number up to 200, by the rules that browsers use."""
    forms: dict[str, list[str]] = json.loads(subprocess.check_output(["node", "--eval", _PLURAL_RULES, code]))
    return forms


def _keys(select: ast.SelectExpression) -> set[str]:
    return {
        each.key.name if isinstance(each.key, ast.Identifier) else each.key.value for each in select.variants
    }


def _variants(patterns: list[ast.Pattern]) -> dict[str, set[str]]:
    """The keys that each variable is tested for."""
    found: dict[str, set[str]] = defaultdict(set)
    for select in nodes(patterns, ast.SelectExpression):
        for variable in variables(select.selector):
            found[variable] |= _keys(select)
    return found


def _printed(patterns: list[ast.Pattern]) -> set[str]:
    placed = (each.expression for each in nodes(patterns, ast.Placeable))
    return variables(
        [each for each in placed if isinstance(each, ast.VariableReference | ast.FunctionReference)]
    )


def _plural_faults(pattern: ast.Pattern, english: list[ast.Pattern], code: str) -> Iterator[str]:
    counts = {variable for variable, keys in _variants(english).items() if "one" in keys}
    # Such as one that only sets 0 apart.
    not_plural = [keys for keys in map(_keys, nodes(english, ast.SelectExpression)) if "one" not in keys]
    for select in nodes(pattern, ast.SelectExpression):
        keys = _keys(select)
        for variable in variables(select.selector):
            if keys & (_CATEGORIES - {"other"}) or (variable in counts and keys not in not_plural):
                forms = _plural_forms(code)["ordinal" if variable == "ordinal" else "cardinal"]
                needed = {form for number, form in enumerate(forms) if str(number) not in keys}
                for form in sorted(needed - keys):
                    yield f"${variable} lacks the plural form [{form}]"


def _says_twice(english: list[ast.Pattern]) -> bool:
    """Its variant [2] is then a matter of English wording, which other languages need not follow."""
    return any("twice" in text.value for text in nodes(english, ast.TextElement))


def _pattern_faults(name: str, translation: Translation, code: str) -> Iterator[str]:
    english, ours = parts(name, translation.english.patterns), parts(name, translation.patterns)
    wanted, given = _variants(english), _variants(ours)
    worded = {variable for variable, keys in given.items() if any(map(str.isalpha, keys - _CATEGORIES))}
    for lost in sorted(_printed(english) - _printed(ours) - worded):
        yield f"lacks the parameter ${lost}"
    optional = _CATEGORIES | {"2"} if _says_twice(english) else _CATEGORIES
    for variable, keys in wanted.items():
        for key in sorted(keys - optional - given[variable]):
            yield f"${variable} lacks the variant [{key}]"
    for each in sorted(
        {name, *(used for used in reached(name, translation.patterns) if used.startswith(HELPER))}
    ):
        yield from _plural_faults(translation.patterns[each], english, code)


def missing(translation: Translation) -> list[str]:
    return [name for name in translation.english.patterns if name not in translation.own]


def faults(resource: ast.Resource, english: English, code: str) -> Iterator[str]:
    """Each as a line. What is `missing` is not among them."""
    yield from syntax_errors(resource)
    entries = [entry for entry in resource.body if isinstance(entry, Entry)]
    names = [*map(id_of, entries), *(f"{id_of(e)}.{part.id.name}" for e in entries for part in e.attributes)]
    yield from (f"{name}: is defined twice" for name, count in Counter(names).items() if count > 1)

    translation = Translation(resource, english)
    yield from translation.faults()
    shared = [name for name in translation.own if name in english.patterns]
    used = {owner(each) for name in shared for each in reached(name, english.patterns | translation.own)}
    for name in patterns_of(entries):
        if name in english.patterns:
            if name not in translation.broken:
                yield from (f"{name}: {fault}" for fault in _pattern_faults(name, translation, code))
        elif not name.startswith(("-", HELPER)):
            yield f"{name}: English has no such message or attribute"
        elif owner(name) not in used:
            yield f"{name}: nothing refers to it"
