"""Refusals that concern who is asking, rather than the rules."""

from robotable.core.errors import RobotableError


class NotFound(RobotableError):
    pass


class Unauthorized(RobotableError):
    pass


class Forbidden(RobotableError):
    pass
