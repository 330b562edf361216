"""The errors that Robotable raises on purpose."""

from collections.abc import Collection, Iterable
from typing import LiteralString


class RobotableError(Exception):
    """An error with a stable `code`, and a `message` in English.

    The browser words it from `code` and `params`, with `web/locales/en/errors.ftl`. Where a code has
    several sentences there, the parameter `case` picks one.
    """

    def __init__(self, code: str, message: str, **params: int | str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.params = params

    def __str__(self) -> str:
        return self.message


class Refusal(RobotableError):
    """The request was understood, and the rules forbid it. Nothing has changed."""


class BadInput(RobotableError, ValueError):
    """A file or a value is malformed. `source` and `line` say where, if that is known.

    One that a page may show is made by `diagnosis`, or has a `case` under `error-malformed` in `errors.ftl`.
    """

    def __init__(
        self, cause: str, source: str | None = None, line: int | None = None, **params: int | str
    ) -> None:
        place = ", ".join(filter(None, [source, f"line {line}" if line else None]))
        super().__init__("malformed", f"{place}: {cause}" if place else cause, **params)
        self.args = (cause, source, line)  # So that it can be pickled across processes.
        self.cause = cause
        self.source = source
        self.line = line

    def at(self, source: str | None = None, line: int | None = None) -> "BadInput":
        """The same error, with the missing parts of its place filled in."""
        return BadInput(self.cause, self.source or source, self.line or line, **self.params)

    def within(self, field: str) -> "BadInput":
        """The same error, as that of a field of a JSON object, such as `walls.2`."""
        path = f"{field}.{self.params['field']}" if "field" in self.params else field
        return BadInput(f"{field}: {self.cause}", self.source, self.line, **{**self.params, "field": path})


def diagnosis(
    case: LiteralString,
    template: LiteralString,
    /,
    *,
    line: int | None = None,
    english: str | None = None,
    **values: object,
) -> BadInput:
    """A `BadInput` that a page can word in the player's language.

    `python -m tools.generate` copies `template` into `diagnoses.ftl`, so it is a literal, with a plain
    `{name}` for each value. A value is a number, a piece of the input, or a keyword such as a colour, and
    never a phrase. `english` takes the template's place for programs, where it says more.
    """
    params = {name: value if type(value) is int else str(value) for name, value in values.items()}
    return BadInput(english or template.format_map(params), None, line, case=case, **params)


def not_a_choice(field: str, choices: Iterable[str]) -> BadInput:
    return diagnosis("not_a_choice", "choose from {choices}", choices=", ".join(choices)).within(field)


def require_known(what: str, name: object, known: Collection[str]) -> None:
    if not isinstance(name, str) or name not in known:
        raise BadInput(f"there is no {what} {name!r}; choose from {', '.join(known)}")
