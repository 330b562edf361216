"""What a RoboRally table sends and takes."""

from robotable.core.wire_types import WireTypes
from robotable.rally.board.cards import OptionId, Topic
from robotable.rally.engine.actions import Action, TableOptions
from robotable.rally.engine.events import Dealt, Loaded, PublicEvent
from robotable.rally.views.race_views import PrivateView, PublicView

WIRE_TYPES = WireTypes(
    options=TableOptions,
    action=Action,
    public_view=PublicView,
    private_view=PrivateView,
    public_event=PublicEvent,
    event=PublicEvent | Dealt | Loaded,
    enums={"OptionId": OptionId, "Topic": Topic},
)
