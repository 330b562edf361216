"""JSON for what every action stores and sends."""

from msgspec.json import Encoder
from pydantic_core import to_jsonable_python

# The same JSON as pydantic's, which reads it back, at a fraction of the cost. Its models are left to it.
to_json = Encoder(enc_hook=to_jsonable_python).encode
