"""Bad input to send, and a way to find the cards in what comes back."""

import json

MALFORMED = (422, "malformed")
HALF_A_CHARACTER = "\ud83e"
NOT_OBJECTS = [
    *(b"", b"null", b"[]", b"7", b'"bid"', b"{", b"{}{}", b"{}", b"\xff\xfe\x00", b"\x80", b"id=1&type=skip"),
    b'{"id":"a","id":"b","type":"skip"}',
    b"[" * 30_000 + b"]" * 30_000,
    b'{"a":' * 9_000 + b"1" + b"}" * 9_000,
    b'{"id":"a","type":"bid","moves":' + b"9" * 9_000 + b"}",
]
DEEP = json.loads("[" * 400 + "]" * 400)
ODD = [None, True, 1.5, float("nan"), -1, 10**400, "", "\0", HALF_A_CHARACTER, [], {}, [[]], {"a": 1}, DEEP]
CARD_FIELDS = ("hand", "draft", "program", "pencils", "registers", "flop", "card", "default_card")


def cards_in(value, within=False):
    """Every number under a field that holds cards."""
    if isinstance(value, dict):
        return {card for key, item in value.items() for card in cards_in(item, key in CARD_FIELDS)}
    if isinstance(value, list):
        return {card for item in value for card in cards_in(item, within)}
    return {value} if within and isinstance(value, int) else set()
