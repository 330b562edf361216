"""What programs can rely on, as one fact on each line. At a release, add what its manual shows:

python -m tests.released.surface

It goes by names, so read the new lines and delete any that matched by chance.
"""

import dataclasses
import importlib
import inspect
import json
import re
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from pydantic import TypeAdapter
from typer.main import get_command

from tests.kit.manual import PAGES
from tests.kit.server import Server

PROMISES = Path(__file__).with_name("documented.txt")
PACKAGES = ("robotable", "robotable.ricochet", "robotable.rally", "robotable.envs")
REQUIRES = " requires "
# Programs are handed these, and the manual shows no constructor.
_MADE_BY_US = ("Race", "Position", "Solution", "RobotableError", "BadInput", "Refusal")
_VERB = re.compile(r" (takes|requires|has|may be|is a) ")
_ROUTE = re.compile(r"([A-Z]+ /\S*) ?\w*")
_ROOT = re.compile(r"^(\$ |\w+ (options|action|view|event)\b|gymnasium )")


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
        if any("__init__" in vars(base) for base in ours) and value.__name__ not in _MADE_BY_US:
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
    field = re.sub(r"[<.\[].*\.", ".", name)  # Its values are listed once, wherever the field stands.
    yield from (f"{field} may be {value}" for value in schema.get("enum", [schema.get("const")]) if value)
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
    """The options, actions, views and events of each game, whichever route or socket carries them."""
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
    from robotable.ricochet.pieces import Slide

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


def _is_shown(fact, manual):
    subject, verb, detail = (*_VERB.split(fact, maxsplit=1), "", "")[:3]
    if route := _ROUTE.match(subject):
        names = [route[1], *re.findall(r"\w+", subject[route.end() :])]
    else:
        names = re.findall(r"[\w-]+", _ROOT.sub("", subject))

    def shows(name, text=manual):
        return re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", text)

    if not all(map(shows, names)):
        return False
    if verb == "has":  # A default counts if it stands on one line with its name.
        name, _, value = detail.removesuffix(" by default").partition("=")
        lines = (line for line in manual.splitlines() if name in line)
        return any(shows(name, line) and shows(value.strip('"'), line) for line in lines)
    if verb == "takes" and " at " in detail:  # An argument's place counts if a signature shows it bare.
        return bool(re.search(rf"\b{names[-1]}\(([^()]*, )?{detail.split()[0]}[,)]", manual))
    return verb in ("", "requires") or detail.startswith("argument ") or bool(shows(detail.split()[0]))


def documented(facts, pages):
    """The facts whose every name is in the code of these pages of Markdown. Prose promises no name."""

    def code(page):
        parts = page.split("```")
        lines = (line for prose in parts[::2] for line in prose.splitlines())
        # Defaults stand in tables, often as bare numbers.
        spans = (" ".join(re.findall(r"`[^`]+`|\b\d[\d.]*\b", line)) for line in lines)
        return "\n".join([*parts[1::2], *spans])

    manual = "\n".join(map(code, pages))
    python = "\n".join(code(page) for page in pages if "```pycon" in page)
    return {fact for fact in facts if _is_shown(fact, python if fact.startswith("robotable") else manual)}


def promised():
    return set(PROMISES.read_text("utf-8").splitlines())


if __name__ == "__main__":
    facts = promised() | documented(surface(), [page.read_text("utf-8") for page in PAGES])
    PROMISES.write_text("".join(f"{fact}\n" for fact in sorted(facts)), "utf-8")
