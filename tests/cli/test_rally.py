import json
import subprocess
import sys

import pytest

from robotable.cli import main

ADA = {"name": "Ada", "at": [1, 3], "facing": "N", "program": [490, 70]}
BO = {"name": "bo", "at": [3, 0], "facing": "N", "program": [500, 80]}
BOARD = {"width": 4, "height": 4, "gears": [[1, 2, "right"]], "belts": [[0, 0, "E"]], "flags": [[3, 3]]}
TURN = {"id": "t1", "board": BOARD, "robots": [ADA, BO], "registers": 2}
HOLDEM = {"variant": "holdem", "flop": [10, 20, 30, 40]}
LINE = json.dumps(TURN)
RESULT = (
    '{"id":"t1","robots":{"Ada":{"at":[1,2],"facing":"E","damage":0,"flags":0,"archive":[1,3],'
    '"destroyed":false},"bo":{"destroyed":true}}}\n'
)


@pytest.fixture
def resolve(monkeypatch, capsys, tmp_path):
    """Gives the status, output and errors of the command on a file `t.jsonl` with that content."""

    def run(content, *flags):
        file = tmp_path / "t.jsonl"
        if content is not None:
            file.write_bytes(content.encode() if isinstance(content, str) else content)
        monkeypatch.setattr(sys, "argv", ["robotable", "rally", "resolve", str(file), *flags])
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        return ended.value.code, out, err.replace(str(file), file.name)

    return run


def test_the_installed_command_reads_standard_input():
    line = [sys.executable, "-m", "robotable", "rally", "resolve", "-", "--json"]
    good, bad = (subprocess.run(line, input=text, capture_output=True, text=True) for text in (LINE, "\n{"))
    assert (good.returncode, good.stdout, good.stderr) == (0, RESULT, "")
    assert (bad.returncode, bad.stdout) == (2, "")
    assert bad.stderr == "robotable: standard input, line 2: the JSON that starts here is cut off\n"


def test_people_get_the_cards_the_board_and_the_results(resolve):
    status, out, _ = resolve(LINE)
    assert status == 0
    assert "register 1: bo runs Move 1 (500)\n  register 1: Ada runs Move 1 (490)" in out
    assert "\n 2      A>\n" in out
    assert "A  Ada: at [1, 2] facing E, damage 0, flags 0, archive [1, 3]\n  B  bo: destroyed" in out


def test_a_name_cannot_drive_the_terminal(resolve):
    _, out, _ = resolve(LINE.replace("Ada", "\\u001b[2J"))
    assert "\\x1b[2J runs" in out


SHOUTED = LINE.upper().replace("ADA", "Ada").replace('"BO"', '"bo"').replace("T1", "t1").replace('"N"', '"n"')


@pytest.mark.parametrize(
    "content",
    [
        f"\ufeff{LINE}\r\n",
        f"\n\n{LINE}\n  \n",
        f"{LINE}\r\n".encode("utf-16"),
        json.dumps(TURN, indent=2),
        json.dumps([TURN], indent=2),
        SHOUTED,
        json.dumps(TURN | {"variant": "Classic", "flop": None, "expect": "never read", "Note": "hi"}),
    ],
    ids=["bom-crlf", "blank-lines", "utf-16", "pretty", "list", "letter-case", "nulls-and-notes"],
)
def test_a_turn_reads_the_same_however_it_is_saved(resolve, content):
    assert resolve(content, "--json") == (0, RESULT, "")


def ada(**changes):
    return {"robots": [ADA | changes, BO]}


def board(**changes):
    return {"board": BOARD | changes}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"regsters": 1}, "the key 'regsters' is unknown"),
        ({"Registers": 1}, "the key 'registers' is given twice"),
        ({"registers": 6}, "registers: Input should be less than or equal to 5"),
        ({"board": None}, "board: Field required"),
        ({"board": []}, "board: expected a JSON object"),
        ({"robots": []}, "robots: "),
        ({"id": 1.5}, "id: expected text or a whole number"),
        ({"variant": "poker"}, "variant: "),
        ({"variant": "holdem"}, "holdem has 4 flop cards, not 0"),
        (HOLDEM | {"button": "ada"}, "button: there is no robot called 'ada'"),
        (HOLDEM | ada(program=[None, 70]), "'Ada' needs a flop card in its picks for register 1"),
        (HOLDEM | ada(program=[None, 70], picks=[50]), "'Ada' needs a flop card in its picks"),
        (HOLDEM | ada(trumps=["Cy"]), "trumps 'Cy', and there is no such robot"),
        (board(pit=[[0, 1]]), "board: the key 'pit' is unknown; the keys are width, height, walls, pits"),
        (board(width=True), "board.width: expected a whole number, not true"),
        (board(width=65), "sides run from 1 to 64"),
        (board(pits=[[4, 0]]), "pits: [4, 0] is off the course"),
        (board(pits=[[1, 2]]), "the cell [1, 2] has two kinds of floor"),
        (board(pits=[[1, 3]]), "'Ada' is in a pit or off the board"),
        (board(walls=[[1, 1]]), "board.walls.0: expected [x, y, side]"),
        (board(gears=[[1, 1, "up"]]), "board.gears.0.2: Input should be 'left' or 'right'"),
        (board(lasers=[[1, 1, "E", 4]]), "needs 1 to 3 beams"),
        (board(pushers=[[1, 1, "E", [6]]]), "needs registers from 1 to 5"),
        (ada(damge=1), "robots.0: the key 'damge' is unknown"),
        (ada(damage=10), "robots.0.damage: "),
        (ada(facing="up"), "robots.0.facing: "),
        (ada(name="bo"), "two robots are called 'bo'"),
        (ada(at=[3, 0]), "two robots are on [3, 0]"),
        (ada(archive=[9, 9]), "has its archive in a pit or off the board"),
        (ada(flags=1), "has already finished"),
        (ada(program=[495, 70]), "there is no card 495"),
        (ada(program=[500, 70]), "card 500 is used twice"),
        (ada(program=[490]), "has 1 registers in its program, and needs 2"),
        (ada(program=[490, None]), "has an open register"),
    ],
)
def test_a_bad_turn_gets_one_line_with_the_file_the_line_and_the_cause(resolve, changes, cause):
    status, out, err = resolve(f"{LINE}\n\n{json.dumps(TURN | changes)}\n", "--json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("robotable: t.jsonl, line 3: ")
    assert cause in err


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "t.jsonl: cannot be read: No such file or directory"),
        (" \n", "t.jsonl: there is no turn in it"),
        (b"\n\xff", "t.jsonl, line 2: this is not UTF-8 text; save the file as UTF-8"),
        ("7", "t.jsonl, line 1: expected a JSON object"),
        ("{'id': 1}", "t.jsonl, line 1: not valid JSON at column 2"),
    ],
)
def test_a_bad_file_is_named(resolve, content, message):
    status, out, err = resolve(content)
    assert (status, out) == (2, "")
    assert err.startswith(f"robotable: {message}")
