"""What programs can rely on, as one fact on each line. At a release, record it:

python -m tests.released.surface 0.2
"""

import dataclasses
import importlib
import inspect
import json
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from pydantic import TypeAdapter
from typer.main import get_command

from tests.kit.server import Server

PACKAGES = ("robotable", "robotable.ricochet", "robotable.rally", "robotable.envs")
REQUIRES = " requires "
_MADE_BY_US = ("robotable.rally.Race",)  # Their constructors are private.


def _default(name, argument, value):
    """None leaves the choice to us, and an object's repr is no promise."""
    if isinstance(value, str | int | float | tuple | list):
        yield f"{name} has {argument}={json.dumps(value)} by default"


def _arguments(name, function):
    for place, argument in enumerate(inspect.signature(function).parameters.values()):
        if argument.kind in (argument.VAR_POSITIONAL, argument.VAR_KEYWORD):
            yield f"{name} takes any {argument.kind.description}"
        elif argument.name != "self":
            yield f"{name} takes {argument.name}"
            if argument.kind != argument.KEYWORD_ONLY:
                yield f"{name} takes {argument.name} at {place}"
            if argument.default is argument.empty:
                yield f"{name}{REQUIRES}{argument.name}"
            else:
                yield from _default(name, argument.name, argument.default)


def python_facts(name, value):
    yield name
    if isinstance(value, ModuleType):
        for member in value.__all__:
            yield from python_facts(f"{name}.{member}", getattr(value, member))
    elif inspect.isfunction(value):
        yield from _arguments(name, value)
    elif inspect.isclass(value):
        ours = [
            base for base in value.__mro__ if base.__module__.split(".")[0] == value.__module__.split(".")[0]
        ]
        if any("__init__" in vars(base) for base in ours) and name not in _MADE_BY_US:
            yield from _arguments(name, value)
        if issubclass(value, Exception):
            yield from (f"{name} is a {base.__name__}" for base in value.__mro__[1:-3])
        fields = (
            [field.name for field in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
        )
        for member in {*fields, *(member for base in ours for member in vars(base))}:
            if not member.startswith("_"):
                yield from python_facts(f"{name}.{member}", getattr(value, member, None))


def command_facts(name, command):
    yield name
    for place, argument in enumerate(p for p in command.params if p.param_type_name == "argument"):
        yield f"{name} takes argument {place}"
        if argument.required:
            yield f"{name}{REQUIRES}argument {place}"
    for option in (p for p in command.params if p.param_type_name == "option"):
        value = "" if option.is_flag else " VALUE"
        yield from (f"{name} takes {flag}{value}" for flag in (*option.opts, *option.secondary_opts))
        if option.required:
            yield f"{name}{REQUIRES}{option.opts[0]}"
        yield from _default(name, option.opts[0], option.default)
    for word, inner in getattr(command, "commands", {}).items():
        yield from command_facts(f"{name} {word}", inner)


def schema_facts(name, schema, models, sent):
    """Fields go by their paths, so a model may be renamed. Only what a client has `sent` can be required."""
    models = models | schema.get("$defs", {})
    if "$ref" in schema:
        schema = models[schema["$ref"].rpartition("/")[2]]
    fields = schema.get("properties", {})
    if kind := fields.get("type", {}).get("const"):
        name += f"<{kind}>"
    yield name
    yield from (f"{name} may be {value}" for value in schema.get("enum", [schema.get("const")]) if value)
    for field, inner in fields.items():
        yield from schema_facts(f"{name}.{field}", inner, models, sent)
        if sent and field in schema.get("required", ()):
            yield f"{name}{REQUIRES}{field}"
        if sent:
            yield from _default(name, field, inner.get("default"))
    for inner in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from schema_facts(name, inner, models, sent)
    for inner in (schema.get("items"), schema.get("additionalProperties"), *schema.get("prefixItems", ())):
        if isinstance(inner, dict) and ("$ref" in inner or "anyOf" in inner or "oneOf" in inner):
            yield from schema_facts(f"{name}[]", inner, models, sent)


def route_facts(openapi):
    models = openapi.get("components", {}).get("schemas", {})
    for path, methods in openapi["paths"].items():
        for method, route in methods.items():
            yield (name := f"{method.upper()} {path}")
            for argument in route.get("parameters", ()):
                yield f"{name} takes {argument['name']}"
                if argument.get("required"):
                    yield f"{name}{REQUIRES}{argument['name']}"
                yield from _default(name, argument["name"], argument["schema"].get("default"))
            for part, message in {"body": route.get("requestBody", {}), **route["responses"]}.items():
                for content in message.get("content", {}).values():
                    yield from schema_facts(
                        f"{name} {part}", content.get("schema", {}), models, part == "body"
                    )


def _message_facts():
    """OpenAPI leaves these open, since they depend on the table's game."""
    from robotable.tables.actions import TableAction

    messages = [("table action", TableAction, True)]
    modules = {
        "ricochet": ("game.actions", "game.events", "game.views"),
        "rally": ("engine.actions", "engine.events", "views.race_views"),
    }
    for game, parts in modules.items():
        actions, events, views = (importlib.import_module(f"robotable.{game}.{part}") for part in parts)
        messages += [
            (f"{game} options", actions.TableOptions, True),
            (f"{game} action", actions.Action, True),
        ]
        messages += [(f"{game} view", views.PublicView | views.PrivateView, False)]
        messages += [(f"{game} event", events.PublicEvent, False)]
    for name, kind, sent in messages:
        yield from schema_facts(name, TypeAdapter(kind).json_schema(), {}, sent)


def surface():
    from robotable.cli import app
    from robotable.ricochet.puzzle import Slide

    facts = {*command_facts("$ robotable", get_command(app)), *_message_facts()}
    facts |= {f"robotable.ricochet.Position.slides[].{field.name}" for field in dataclasses.fields(Slide)}
    for package in filter(find_spec, PACKAGES):
        facts |= set(python_facts(package, importlib.import_module(package)))
    if gymnasium := sys.modules.get("gymnasium"):
        ours = (spec for spec in gymnasium.registry.values() if str(spec.entry_point).startswith("robotable"))
        for spec in ours:
            facts |= {name := f"gymnasium {spec.id}", *_default(name, "steps", spec.max_episode_steps)}
    with TemporaryDirectory() as folder, Server(Path(folder) / "tables.sqlite") as server:
        return facts | set(route_facts(server.http.get("/openapi.json").json()))


def breaks(released, present):
    """What has gone, and what something that was released now requires."""
    gone = (f"gone: {fact}" for fact in released - present if REQUIRES not in fact)
    demands = (fact for fact in present - released if REQUIRES in fact)
    return sorted([*gone, *(f"new: {fact}" for fact in demands if fact.partition(REQUIRES)[0] in released)])


if __name__ == "__main__":
    [release] = sys.argv[1:]
    (file := Path(__file__).parent / release / "surface.txt").parent.mkdir(exist_ok=True)
    file.write_text("".join(f"{fact}\n" for fact in sorted(surface())), "utf-8")
