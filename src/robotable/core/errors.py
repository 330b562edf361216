"""The errors that Robotable raises on purpose."""

from collections.abc import Collection


class RobotableError(Exception):
    """An error with a stable `code` for programs and a `message` for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class Refusal(RobotableError):
    """The request was understood, and the rules forbid it. Nothing has changed."""


class BadInput(RobotableError, ValueError):
    """A file or a value is malformed. `source` and `line` say where, if that is known."""

    def __init__(self, cause: str, source: str | None = None, line: int | None = None) -> None:
        place = ", ".join(filter(None, [source, f"line {line}" if line else None]))
        super().__init__("malformed", f"{place}: {cause}" if place else cause)
        self.args = (cause, source, line)  # So that it can be pickled across processes.
        self.cause = cause
        self.source = source
        self.line = line

    def at(self, source: str | None = None, line: int | None = None) -> "BadInput":
        """The same error, with the missing parts of its place filled in."""
        return BadInput(self.cause, self.source or source, self.line or line)


def require_known(what: str, name: object, known: Collection[str]) -> None:
    if not isinstance(name, str) or name not in known:
        raise BadInput(f"there is no {what} {name!r}; choose from {', '.join(known)}")
