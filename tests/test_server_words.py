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
from robotable.core.reading import checked, one_json_value
from robotable.rally.board.course import Course
from robotable.rally.board.robot import MOST_ROBOTS
from robotable.rally.courses import read_course, shipped_courses
from robotable.rally.courses.inspection import inspect_course
from robotable.rally.engine.state import Phrase
from robotable.rally.game import Rally
from robotable.rally.lessons.syllabus import LESSONS
from robotable.rally.lessons.verdict import verdict
from robotable.rally.option_cards.deck import CARDS, DECIDERS
from robotable.rally.option_cards.wording import LABELS, QUESTIONS, english
from robotable.server.errors import TooLarge, error_fields
from robotable.tables import refusals
from robotable.tables.names import Name
from robotable.tables.replays import checked_replay
from tests.kit.node import run_node

SOURCE = Path(robotable.__file__).parent
N, E, S, W = Direction
ERRORS = {"RobotableError", "Refusal", "NotFound", "Unauthorized", "Forbidden", "Unavailable", "TooMany"}
# Only the command line and the research environments raise these.
NOT_FOR_BROWSERS = {"bad_url", "cannot_listen", "database_in_use", "illegal_action", "port_in_use"}
# No page reaches these modules, so their errors need only English.
FOR_PROGRAMS = (
    "cli/",
    "envs/",
    "simulation/",
    "store/",
    "core/plain.py",
    "rally/courses/check_report.py",
    "rally/engine/step",
    "rally/history.py",
    "rally/library.py",
    "rally/option_cards/card.py",
    "rally/puzzle_library.py",
    "rally/turn_files/",
    "rally/views/",
    "ricochet/solver/",
    "ricochet/study/deals.py",
)
# Words from the errors, in other modules, for arguments and headers that no page would send.
PROGRAMS_MISTAKES = (
    "there is no {what} {name!r}",
    "give a file",
    "the seed is",
    "length is {length!r}",
    "board takes a Board",
    "since: expected a seq",
    "the Host header",
)
UNWORDED = "The catalogue lacks this."

CALL_EACH = """
const { readFileSync } = await import("node:fs");
const web = "./src/robotable/web";
globalThis.fetch = async (path) => new Response(readFileSync(`src/robotable${path}`));
console.error = (fault) => { throw new Error(fault); };
const { loadCatalogues } = await import(`${web}/shell/catalogues.js`);
await loadCatalogues(["shell", "errors", "diagnoses", "rally/table", "rally/content", "ricochet/ladder"]);
await loadCatalogues(["rally/coach", "rally/setup"]);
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
            if call.func.id == "BadInput" and isinstance(params.get("case"), str):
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


def without_words(node):
    """Whether this makes an error with no case. One that passes on another's parameters has its case."""
    made = isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("BadInput", "ValueError")
    return made and not {"case", None} & {keyword.arg for keyword in node.keywords}


def test_every_fault_in_input_that_a_page_can_meet_has_a_message():
    """`ValueError` counts too, since that is what a validator raises."""
    unworded = []
    for path in SOURCE.rglob("*.py"):
        name, text = path.relative_to(SOURCE).as_posix(), path.read_text("utf-8")
        if not name.startswith(FOR_PROGRAMS) and re.search(r"(BadInput|ValueError)\(", text):
            for call in filter(without_words, ast.walk(ast.parse(text))):
                if not any(words in ast.unparse(call) for words in PROGRAMS_MISTAKES):
                    unworded.append(f"{name}:{call.lineno}")
    assert unworded == [], "Raise `diagnosis(...)`, as in docs/contribute/recipes.md."


def fault_of(read, given):
    with pytest.raises(BadInput) as raised:
        read(given)
    return raised.value


def test_diagnoses_read_the_same_as_for_programs():
    start = "course C\nplace b at 0,0\nboard b\nd1 d2 . #\n"
    endings = [
        "",
        ". .",
        ". . # {x}",
        "flag 1 at 3,0",
        "flag 2 at 2,0",
        "laser 1,0",
        "wall 9,9 N",
        "course D",
    ]
    faults = [fault_of(read_course, start + ending) for ending in endings]
    faults.append(fault_of(lambda flags: Course(2, 2, flags=flags), ((5, 5),)))
    faults += [fault_of(one_json_value, text) for text in (b"\xff", '{"\\ud800": 1, "\\ud800": 2}')]
    assert len({fault.params["case"] for fault in faults}) == len(faults)
    assert_says(
        [(("errorText", error_fields(each) | {"message": UNWORDED}), each.message) for each in faults]
    )


def test_a_fault_in_a_field_names_the_field():
    def read_replay(events):
        replay = {"format": "robotable-replay", "version": 1, "game": "rally", "names": [], "events": events}
        checked_replay({"rally": Rally}, replay)

    def read_draft(fields):
        checked(TypeAdapter(Course), {"width": 2, "height": 2} | fields)

    faults = {
        "walls.0.2: choose from 'N', 'E', 'S', 'W'": fault_of(read_draft, {"walls": [[0, 0, "up"]]}),
        "width: expected a whole number": fault_of(read_draft, {"width": "wide"}),
        "flags: [5, 5] is off the course": fault_of(read_draft, {"flags": [[5, 5]]}),
        "events.0: this value is not allowed here": fault_of(read_replay, [{"type": "unknown"}]),
    }
    assert_says([(("errorText", error_fields(fault)), text) for text, fault in faults.items()])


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
            if found := verdict(lesson, lesson.exercise().attempt([program])):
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
