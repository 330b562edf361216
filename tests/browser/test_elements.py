"""Crushers and trap doors in the browser: painted on an older draft, explained, and captioned."""

import re

from robotable.core.plain import plain_events, plain_view
from robotable.rally.courses import read_draft
from tests.browser.test_captions import CAPTIONS
from tests.browser.test_editor import paint, saved
from tests.kit.browser import PHONE
from tests.kit.rally import MOVE_1, floor, robot, stage

PARTS = "walls pits express gears pushers lasers repairs upgrades flags docks gaps boards"
OLDER_DRAFT = {"width": 5, "height": 5, "name": "Old", "about": "", "belts": [[1, 1, "E"]]}


def test_a_phone_paints_explains_and_captions_them(device):
    phone = device(PHONE)
    phone.remember("editor.draft", OLDER_DRAFT | {part: [] for part in PARTS.split()})
    phone.open("/editor")
    paint(phone, "Crusher", (1, 1))
    phone.press("Register 3")
    paint(phone, "Trap", (2, 3), (3, 3))
    paint(phone, "Trap", (3, 3))
    paint(phone, "Look", (1, 1))
    phone.sees(re.compile("Belt: .* Crusher: in registers 1, 3 and 5"))
    phone.audit("editor-elements")
    course = read_draft(saved(phone))
    assert course.belts == ((1, 1, "E"),)
    assert (course.crushers, course.trap_doors) == (((1, 1, (1, 3, 5)),), ((2, 3, (1, 5)),))

    course = floor(crushers=[(5, 4, (1,))], trap_doors=[(8, 8, (2,))])
    play = stage(robot(5, 5), robot(8, 8), course=course)
    play.program(0, MOVE_1)
    play.program(1)
    events = plain_events(play.events)
    lines = phone.page.evaluate(CAPTIONS, [plain_view(course, None), events, ["Ada", "Bo"], None])
    told = {
        event["type"]: re.sub("[\u2068\u2069]", "", " | ".join(line))
        for event, line in zip(events, lines, strict=True)
    }
    assert told["crushers"] == "A crusher comes down on Ada | Ada is crushed."
    assert told["trap_doors"] == "A trap door opens under Bo | Bo falls through a trap door."
