"""The browser words what the server sends as codes, and says the same as the server's own English."""

import ast
import json
import re
from dataclasses import asdict, replace
from itertools import permutations
from pathlib import Path

import pytest
from pydantic import TypeAdapter

import robotable
from robotable.core.errors import BadInput, Refusal
from robotable.core.grid import Direction
from robotable.core.reading import checked
from robotable.rally.board.course import Course
from robotable.rally.board.robot import MOST_ROBOTS
from robotable.rally.courses import shipped_courses
from robotable.rally.courses.inspection import inspect_course
from robotable.rally.engine.state import Phrase
from robotable.rally.game import Rally
from robotable.rally.lessons.lesson import attempt
from robotable.rally.lessons.syllabus import LESSONS
from robotable.rally.lessons.verdict import verdict
from robotable.rally.option_cards.deck import CARDS, DECIDERS
from robotable.rally.option_cards.wording import LABELS, QUESTIONS, english
from robotable.server.errors import TooLarge, error_fields
from robotable.tables import refusals
from robotable.tables.names import Name
from tests.kit.node import run_node

SOURCE = Path(robotable.__file__).parent
N, E, S, W = Direction
ERRORS = {"RobotableError", "Refusal", "NotFound", "Unauthorized", "Forbidden", "Unavailable", "TooMany"}
# Only the command line and the research environments raise these.
NOT_FOR_BROWSERS = {"bad_url", "cannot_listen", "database_in_use", "illegal_action", "port_in_use"}
UNWORDED = "The catalogue lacks this."

CALL_EACH = """
const { readFileSync } = await import("node:fs");
const web = "./src/robotable/web";
globalThis.fetch = async (path) => new Response(readFileSync(`src/robotable${path}`));
console.error = (fault) => { throw new Error(fault); };
const { loadCatalogues } = await import(`${web}/shell/catalogues.js`);
await loadCatalogues(["shell", "errors", "rally/table", "rally/content"]);
const words = { ...(await import(`${web}/shell/api.js`)), ...(await import(`${web}/rally/content.js`)) };
const calls = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(calls.map(([name, ...given]) => words[name](...given))));
"""


def in_browser(calls):
    """What the client's functions return. Each call is a function's name and its arguments."""
    return json.loads(run_node(f"globalThis.location = {{}}; (async () => {{{CALL_EACH}}})()", calls))


def assert_says(expected):
    """Takes pairs of a call and its result."""
    assert in_browser([call for call, _ in expected]) == [result for _, result in expected]


def raised_errors():
    """Each error in the source, as a reply. A parameter that is not a literal is 2."""
    for path in SOURCE.rglob("*.py"):
        text = path.read_text("utf-8")
        for code in re.findall(r'"(too_many_(?!players)\w+)"', text):  # Limits keep theirs in constants.
            yield {"error": code, "params": {"seconds": 2}}
        if "Error" not in text and "errors" not in text:
            continue
        for call in ast.walk(ast.parse(text)):
            if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
                continue
            params = {each.arg: getattr(each.value, "value", 2) for each in call.keywords}
            params = {name: value if isinstance(value, str) else 2 for name, value in params.items()}
            if call.func.id == "BadInput" and "case" in params:
                yield {"error": "malformed", "params": params}
            elif call.func.id in ERRORS and isinstance(code := getattr(call.args[0], "value", None), str):
                yield {"error": code, "params": params}


def test_every_error_and_each_of_its_cases_has_a_sentence():
    replies = [reply for reply in raised_errors() if reply["error"] not in NOT_FOR_BROWSERS]
    replies += [error_fields(TooLarge(2048))]
    texts = in_browser([("errorText", reply | {"message": UNWORDED}) for reply in replies])
    assert len(replies) > 60
    assert [reply for reply, text in zip(replies, texts, strict=True) if text == UNWORDED] == []

    catalogue = (SOURCE / "web/locales/en/errors.ftl").read_text("utf-8")
    cases = {case for reply in replies if isinstance(case := reply.get("params", {}).get("case"), str)}
    assert [case for case in cases if f"    .{case.replace('_', '-')} =" not in catalogue] == []


def test_parameters_reach_the_browser_and_unknown_errors_keep_their_english():
    with pytest.raises(BadInput) as bad_name:
        checked(TypeAdapter(Name), "x" * 41)
    late = Refusal("too_late", UNWORDED, case="round")
    assert_says(
        [
            (("errorText", error_fields(bad_name.value)), "A name has 1 to 40 characters."),
            (
                ("errorText", error_fields(refusals.from_text(refusals.as_text(late)))),
                "Too late: that round is over.",
            ),
            (
                ("errorText", error_fields(refusals.from_text('["refused", "too_late", "Stored by 0.2."]'))),
                "Too late: the table has moved on.",
            ),
            (("errorText", error_fields(BadInput("no flag", line=3))), "line 3: no flag"),
            (
                ("errorText", error_fields(BadInput(UNWORDED, case="code_damaged").at(line=2))),
                "line 2: the board code is mistyped or cut off",
            ),
            (("errorText", {"error": "from_a_newer_server", "message": "No."}), "No."),
            (
                ("closedText", {"closed": UNWORDED, "closed_code": "table_full", "most": 8}),
                "The table is full: it seats 8 with these options.",
            ),
        ]
    )


def test_cards_offers_lessons_and_courses_read_the_same_as_for_programs():
    params = {"points": 3, "option": "recompile", "register": 2, "card": 700, "steps": 4, "number": 1}
    params |= {"x": 5, "y": 6, "flags": (1, 2)}
    phrases = [Phrase(code, params) for code in QUESTIONS | LABELS]
    expected = [(("offerText", asdict(phrase)), english(phrase)) for phrase in phrases]
    for card in CARDS.values():
        expected.append((("optionCard", card.id), {"name": card.name, "description": card.description}))
    for decider in DECIDERS.values():
        if decider.id not in CARDS:
            expected.append((("settingName", decider.id), decider.name))
        for value, label in decider.standing.items():
            expected.append((("settingLabel", decider.id, {"value": value}), label))
    for key, each in LESSONS.items():
        expected.append((("lessonWords", key), {"title": each.title, "text": each.text, "hint": each.hint}))
        expected.append((("verdictText", {"passed": True}, key), each.moral))
    for key, course in shipped_courses().items():
        expected.append((("courseAbout", {"id": key, "about": UNWORDED}), course.about))
    expected.append((("courseAbout", {"id": "ours", "about": "Our own."}), "Our own."))
    assert_says(expected)


def test_verdicts_read_the_same_as_for_programs():
    verdicts = {}
    for key, lesson in LESSONS.items():
        for registers in set(permutations((*lesson.hand, None, None, None)[:5])):
            program = checked(Rally.actions, {"type": "program", "registers": registers})
            if found := verdict(lesson, attempt(lesson, [program])):
                verdicts[found.text] = ("verdictText", asdict(replace(found, text=UNWORDED)), key)
    codes = {found["code"] for _, found, _ in verdicts.values()}
    assert codes >= {"ran_out", "carried", "drove", "damaged", "beaten"}
    assert_says([(call, text) for text, call in verdicts.items()])


def test_findings_read_the_same_as_for_programs():
    docks = ((0, 4, N), (1, 4, N))
    courses = [
        Course(5, 5),
        Course(30, 5, docks=tuple((x, 4, N) for x in range(MOST_ROBOTS + 1)), flags=((4, 0), (4, 3))),
        Course(5, 5, docks=docks, flags=((0, 0),), walls=((0, 0, E), (0, 0, S))),
        Course(5, 5, docks=docks, flags=((2, 2), (0, 0)), walls=((0, 0, E), (0, 0, S), (0, 4, N), (0, 4, E))),
        Course(5, 5, docks=docks, flags=((2, 2),), crushers=((2, 2, (1, 2, 3, 4, 5)),)),
        Course(5, 5, docks=docks, flags=((2, 2),), trap_doors=((2, 2, (1, 2, 3, 4, 5)), (0, 4, (1,)))),
    ]
    findings = [each for found in map(inspect_course, courses) for each in found.faults + found.advice]
    assert len({each.code for each in findings}) == 10
    assert_says(
        [(("findingText", asdict(replace(each, message=UNWORDED))), each.message) for each in findings]
    )
