"""The manual's page of every message, action, option, view field and event."""

import json
from collections.abc import Iterable, Iterator

from robotable.server.schemas import Schema
from tools.schema_types import Components, Notation, choices, needed, references

_INTRODUCTION = """# Protocol messages

Every message, action, option, view field and event. [The protocol](protocol.md) says how they are sent, and a
server's `/openapi.json` has the same types for programs.

A cell is `[x, y]` from the top left, counted from 0. A seat is a number from 0. A RoboRally card is its
priority number. You may leave out a field that shows a default or is marked optional. The server leaves out
none, except from events that an older version stored. Clauses such as R7 are those of the rules of
[RoboRally](rules-rally.md) and [Ricochet Robots](rules-ricochet.md)."""

_TABLE_SECTIONS = {
    "Messages from the server": ["ServerMessage"],
    "Messages to the server": ["ClientMessage"],
    "Table actions": ["TableAction"],
    "Shared views and events": ["TableView", "SeatView", "LobbyView", "Notice", "Finished", "Replay"],
}
_GAME_SECTIONS = {
    "options": ["Options"],
    "actions": ["Action"],
    "view": ["PublicView", "PrivateView"],
    "events": ["Event"],
}
_MOST_CHOICES = 6  # A field with more has them listed in its description.


def _link(name: str) -> str:
    return f"[{name.split('.')[-1]}](#{name.replace('.', '').lower()})"


def _literals(values: Iterable[object], separator: str = " or ") -> str:
    return separator.join(f"`{json.dumps(value)}`" for value in values)


_spell = Notation(
    name=_link,
    literals=_literals,
    words={"string": "text"},
    any_value="any",
    either=" or ",
    tuple_of=lambda items: f"\\[{', '.join(items)}\\]",
    list_of="\\[{}, ...\\]",
    mapping_of="{{text: {}}}",
    keyed_mapping_of="{{{}: {}}}",
)


def page(components: Components) -> str:
    sections = {title: _members(components, names) for title, names in _TABLE_SECTIONS.items()}
    for game in sorted({name.split(".")[0] for name in components if "." in name}):
        for title, names in _GAME_SECTIONS.items():
            members = _members(components, [f"{game}.{name}" for name in names])
            sections[f"{game} {title}"] = [name for name in members if name.startswith(f"{game}.")]
    listed = [name for names in sections.values() for name in names]
    sections["Other types"] = sorted(set(needed(components, listed)) - set(listed))

    blocks = [_INTRODUCTION, "\n".join(f"- [{title}](#{_anchor(title)})" for title in sections)]
    for title, names in sections.items():
        blocks.append(f"## {title}")
        blocks += (block for name in names for block in _entry(name, components[name]))
    return "\n\n".join(blocks) + "\n"


def _anchor(title: str) -> str:
    return title.lower().replace(" ", "-")


def _members(components: Components, names: list[str]) -> list[str]:
    """The names, with each union replaced by its members."""
    return [
        member
        for name in names
        for member in ([name] if "properties" in components[name] else references(components[name]))
    ]


def _entry(name: str, schema: Schema) -> Iterator[str]:
    yield f"### {name}"
    if "properties" not in schema:
        joined = " together with ".join(map(_spell, schema.get("allOf", ())))
        yield f"{joined or _spell(schema)}."
        return
    fields = dict(schema["properties"])
    tag = f'`"type": "{fields.pop("type")["const"]}"`. ' if "const" in fields.get("type", {}) else ""
    yield tag + schema["description"]
    rows, details = ["| Field | Type | Description |", "|---|---|---|"], []
    for key, field in fields.items():
        summary, _, rest = field.get("description", "").partition("\n\n")
        kind = "see below" if rest and len(choices(field)) > _MOST_CHOICES else _spell(field)
        notes = _notes(field, required=key in schema["required"])
        rows.append(f"| `{key}` | {'; '.join([kind, *notes])} | {summary} |")
        details += [f"The values of `{key}`:", rest] if rest else []
    if fields:
        yield "\n".join(rows)
    yield from details


def _notes(field: Schema, *, required: bool) -> Iterator[str]:
    for member in field.get("anyOf", [field]):
        if "minimum" in member and "maximum" in member:
            yield f"{member['minimum']} to {member['maximum']}"
        if "maxLength" in member:
            yield f"up to {member['maxLength']:,} characters"
    if not required:
        yield f"default {_literals([field['default']])}" if "default" in field else "optional"
