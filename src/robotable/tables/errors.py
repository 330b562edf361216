"""Refusals that concern who is asking, rather than the rules."""

from robotable.core.errors import RobotableError


class NotFound(RobotableError):
    pass


class Unauthorized(RobotableError):
    pass


class Forbidden(RobotableError):
    pass


def no_such_table() -> NotFound:
    return NotFound("no_such_table", "No table has that code.")
