"""Field types that actions, options and files share."""

from typing import Annotated

from pydantic import Field, StrictInt

# Strict, since `true`, `"7"` and `7.5` are mistakes that should not pass for numbers.
StrictCell = tuple[StrictInt, StrictInt]

# Events come back in uploaded replays, so what sizes a drawing or a loop is bounded.
MAX_SEATS = 100
Seat = Annotated[int, Field(ge=0, lt=MAX_SEATS)]
