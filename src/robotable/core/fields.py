"""Field types that actions, options and files share."""

from typing import Annotated, Any

from pydantic import Field, StrictInt

from robotable.core.wire_types import described_as

# Strict, since `true`, `"7"` and `7.5` are mistakes that should not pass for numbers.
StrictCell = tuple[StrictInt, StrictInt]

# Events come back in uploaded replays, so every number that sizes a drawing or a loop has a bound.
MAX_SEATS = 100
Seat = Annotated[int, Field(ge=0, lt=MAX_SEATS)]

# A game that can be played slowly has the option `pace_hours`, which its table reads too.
HOUR = 60 * 60
PaceHours = Annotated[StrictInt, Field(ge=1, le=7 * 24)]

# Plain JSON whose type depends on the table's game.
AnyOptions = Annotated[dict[str, Any], described_as("Options")]
AnyView = Annotated[dict[str, Any], described_as("View")]
AnyEvent = Annotated[dict[str, Any], described_as("Event")]
