"""Splitting an answer set program into its facts, rules and constants. No rule is run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from robotable.core.errors import BadInput, diagnosis

_PASSED_OVER = re.compile(
    r"%\*.*?(?:\*%|\Z)|%[^\n]*|#script\b.*?(?:#end\s*\.|\Z)|^[^\S\n]*#(?![a-z])[^\n]*",
    re.DOTALL | re.MULTILINE,
)
# Up to a full stop that is in no range or string. A weak constraint has its weight after that.
_STATEMENT = re.compile(r'(?=\S)((?:"[^"\n]*"|\.\.|[^.])*+)(?:(\.)(?:\s*\[[^][]*\])?)?')
_FACT = re.compile(r"(\w+) ?(?:\(([^()]*)\))?")
_CONSTANT = re.compile(r"#const (\w+) ?= ?([^#]+)")
_DIRECTIVE = re.compile(
    r"#(show|hide|program|include|external|defined|m(in|ax)imi[sz]e|heuristic|project|edge|theory"
    r"|base|domain|cumulative|incremental|volatile)\b"
)
_SHOW_RUN_ON = re.compile(r"#\w+ -?\w+/[0-9]+ \S")
_SUM = re.compile(r"[-+]?\w+(?:[-+]\w+)*")
_NUMBER = re.compile(r"-?[0-9]{1,6}")


class Fact(NamedTuple):
    line: int
    name: str
    terms: tuple[str, ...]


class Rule(NamedTuple):
    line: int
    head: str
    body: str


@dataclass
class Program:
    facts: list[Fact] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    constants: dict[str, str] = field(default_factory=dict)

    def value(self, term: str) -> str:
        """The term with its constants filled in, and a sum of whole numbers worked out."""
        if not _SUM.fullmatch(term):
            return term
        parts = [(sign, self.constants.get(word, word)) for sign, word in re.findall(r"([-+]?)(\w+)", term)]
        if all(_NUMBER.fullmatch(number) for _, number in parts):
            return str(sum(-int(number) if sign == "-" else int(number) for sign, number in parts))
        return self.constants.get(term, term)


def parse_program(text: str) -> Program:
    program = Program()
    for line, statement in _statements(text):
        head, neck, body = statement.replace(":~", ":-").partition(":-")
        if statement.startswith("#"):
            _read_directive(program, line, statement)
        elif fact := _FACT.fullmatch(statement):
            program.facts += [Fact(line, fact[1], _terms(pooled)) for pooled in (fact[2] or "").split(";")]
        elif neck or "{" in head:
            program.rules.append(Rule(line, head, body))
        else:
            raise _no_full_stop(line)
    return program


def _statements(text: str) -> Iterator[tuple[int, str]]:
    text = _PASSED_OVER.sub(lambda comment: "\n" * comment[0].count("\n"), text.lower())
    line, counted = 1, 0
    for statement in _STATEMENT.finditer(text):
        line, counted = line + text.count("\n", counted, statement.start()), statement.start()
        if not statement[2]:
            raise _no_full_stop(line)
        yield line, " ".join(statement[1].split())


def _terms(text: str) -> tuple[str, ...]:
    return tuple(re.sub(r" ?(\.\.|[-+,]) ?", r"\1", text.strip()).split(","))


def _read_directive(program: Program, line: int, statement: str) -> None:
    if statement.startswith("#const"):
        if not (constant := _CONSTANT.fullmatch(statement)) or "(" in statement or ":-" in statement:
            raise diagnosis("asp_constant", "expected a constant such as #const dimension=16.", line=line)
        value = program.value("".join(constant[2].split()))
        if program.constants.setdefault(constant[1], value) != value:
            raise diagnosis(
                "asp_constant_twice",
                "the constant {constant} has two values",
                constant=repr(constant[1][:40]),
                line=line,
            )
    elif re.match(r'#include ?"', statement):
        raise diagnosis(
            "asp_include", "#include is not followed; put that file's facts in its place", line=line
        )
    elif _SHOW_RUN_ON.match(statement) or not _DIRECTIVE.match(statement):
        raise _no_full_stop(line)


def _no_full_stop(line: int) -> BadInput:
    return diagnosis("asp_fact", "expected a fact that ends in a full stop, such as pos(red,1,1).", line=line)
