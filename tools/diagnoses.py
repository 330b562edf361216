"""The English catalogue of diagnoses, from the calls of `diagnosis` in the source."""

import ast
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

import robotable

_SOURCE = Path(robotable.__file__).parent
_HEADING = """\
### What is wrong with a file or a value. Each may follow a file's name, a line or a field, and a colon.
### Keywords and keys of a file's format, such as `place` or `width`, are the same in every language.
### $color is red, green, blue, yellow or black, and $element is pusher, crusher or laser: select on them to
### translate them. So too $first and $second where they are robots, which are colours.
### In diagnosis-tiled-number, $element is a tag of the file. Other values are quoted from it.
"""


def _calls(path: Path) -> Iterator[ast.Call]:
    if "diagnosis(" in (text := path.read_text("utf-8")):
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "diagnosis":
                yield node


def _message(call: ast.Call) -> tuple[str, str]:
    """The id and the Fluent pattern. Raises `ValueError` if the call's words cannot be known from here."""
    case, template = (ast.literal_eval(argument) for argument in call.args)
    given = {keyword.arg for keyword in call.keywords}
    pattern = ""
    for text, name, spec, conversion in Formatter().parse(template):
        pattern += "".join(f'{{ "{char}" }}' if char in "{}" else char for char in text)
        if name is None:
            continue
        if name not in given or spec or conversion:
            raise ValueError(f"write {{{name}}} with no format, and pass {name}=")
        pattern += f"{{ ${name} }}"
    return f"diagnosis-{case.replace('_', '-')}", pattern


def catalogue() -> str:
    patterns: dict[str, str] = {}
    lines = [_HEADING]
    for path in sorted(_SOURCE.rglob("*.py")):
        messages = []
        for call in sorted(_calls(path), key=lambda call: call.lineno):
            try:
                name, pattern = _message(call)
                if name not in patterns:
                    messages.append(f"{name} = {pattern}")
                if patterns.setdefault(name, pattern) != pattern:
                    raise ValueError("this case has other words elsewhere")
            except ValueError as error:
                error.add_note(f"In the diagnosis at {path}:{call.lineno}")
                raise
        if messages:
            lines += [f"## {path.relative_to(_SOURCE).as_posix()}", "", *messages, ""]
    return "\n".join(lines)
