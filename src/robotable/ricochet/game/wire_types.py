"""What a Ricochet Robots table sends and takes."""

from robotable.core.wire_types import WireTypes
from robotable.ricochet.game.actions import Action, TableOptions
from robotable.ricochet.game.events import PublicEvent
from robotable.ricochet.game.views import PrivateView, PublicView
from robotable.ricochet.pieces import Color

WIRE_TYPES = WireTypes(
    options=TableOptions,
    action=Action,
    public_view=PublicView,
    private_view=PrivateView,
    public_event=PublicEvent,
    event=PublicEvent,
    enums={"Color": Color},
    secret_options=("puzzles",),
)
