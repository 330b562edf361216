"""What is said when a database fails."""

from robotable.core.errors import RobotableError

_FULL = ("disk is full", "No space left", "Disk quota exceeded")


class Unavailable(RobotableError):
    """The database cannot be used. `cause` is for the host's log: it may name the database's address."""

    def __init__(self, code: str, message: str, cause: str | None = None, **params: int | str) -> None:
        super().__init__(code, message, **params)
        self.cause = cause or message


def cause_of(error: Exception) -> str:
    """The first line only: later ones may quote a statement or a row."""
    return " ".join(str(getattr(error, "orig", None) or error).strip().partition("\n")[0].split())


def failure(error: Exception) -> Unavailable:
    cause = cause_of(error)
    message = "The server cannot save: its {}. Try again in a moment."
    if any(words in cause for words in _FULL):
        return Unavailable("unavailable", message.format("disk is full"), cause, case="disk_full")
    return Unavailable("unavailable", message.format("database is not working"), cause)
