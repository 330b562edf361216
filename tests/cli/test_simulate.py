import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from robotable import registry
from robotable.cli import main
from robotable.tables.replays import checked_replay

DASH = "format 1\ncourse Dash\nplace packing-hall at 0,0\nplace bay-8 at 0,12\nflag 1 at 5,11\n"


@pytest.fixture
def simulate(monkeypatch, capsys):
    def run(line, *more):
        monkeypatch.setattr(sys, "argv", ["robotable", "simulate", "--jobs", "1", *line.split(), *more])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


def test_the_installed_command_prints_one_object():
    line = "simulate rally --bots random,medium --games 4 --seed 1 --variant holdem --json"
    done = subprocess.run([sys.executable, "-m", "robotable", *line.split()], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    total = json.loads(done.stdout)
    assert (total["games"], total["finished"], total["wins"]) == (4, 4, [0, 4])
    assert total["options"]["variant"] == "holdem"


def test_people_get_win_rates_with_intervals_deaths_and_length(simulate):
    status, out, _ = simulate("rally --bots medium,random --games 2")
    heading, first, *_ = (" ".join(line.split()) for line in out.splitlines())
    assert (status, heading) == (0, "Bot Wins Win rate 95% interval Mean flags Mean deaths")
    assert first.startswith("medium 2 100.0% 34.2% to 100.0% 4.00")
    assert "\nTurns: " in out


def test_a_game_that_reaches_the_cap_is_not_finished(simulate):
    line = "rally --bots easy,easy --games 2 --max-turns 1"
    assert "Stopped at --max-turns 1: 2" in simulate(line)[1]
    assert json.loads(simulate(line, "--json")[1])["finished"] == 0


def test_any_table_option_and_a_course_file_may_be_given(simulate, tmp_path):
    (file := tmp_path / "dash.course").write_text(DASH)
    line = "rally --bots all-open,easy --games 1 --option play_on=true --option timer=5 --json --course"
    total = json.loads(simulate(line, str(file))[1])
    assert total["options"].items() >= {"course": "dash", "play_on": True, "timer": 5}.items()
    assert max(total["means"]["flags"]) == 1


def test_ricochets_variant_is_its_mode(simulate):
    total = json.loads(simulate("ricochet --bots easy,hard --games 1 --variant race --max-turns 2 --json")[1])
    assert (total["options"]["mode"], total["length"]["longest"]) == ("race", 2)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess --bots easy,easy", "there is no game 'chess'; choose from ricochet, rally"),
        ("ricochet --bots random,easy", "there is no bot 'random'; choose from easy, medium, hard"),
        ("rally --bots easy,", "there is no bot ''"),
        ("rally --bots easy", "--bots names 1, and with these options rally seats 2 to 8"),
        ("rally --bots easy,easy --variant stud", "variant: Input should be 'classic' or 'holdem'"),
        ("rally --bots easy,easy --option course=moon", "course: there is no 'moon'"),
        ("rally --bots easy,easy --option course", "--option takes KEY=VALUE"),
        ("rally --bots easy,easy --option tmer=5", "there is no table option 'tmer'; choose from variant,"),
        ("rally --bots easy,easy --option timer=0", "timer: Input should be greater"),
        ("rally --bots easy,easy --variant holdem --option variant=classic", "variant: it is set twice"),
        ("rally --bots easy,easy --course missing.course", "missing.course: cannot be read"),
        ("rally --bots easy,easy --replay no/where.json", "no/where.json: cannot be written"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(simulate, line, cause):
    status, out, err = simulate(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"robotable: {cause}")


OWN = """
class Idle:
    def act(self, view, seat):
        print("thinking")

class Cheat:
    def act(self, view, seat):
        return {"type": "program", "registers": [15, 25, 35, 45, 55]}

class Mumbler:
    def act(self, view, seat):
        return view["hand"][:5]

class Crasher:
    def act(self, view, seat):
        return view["deck"]

class Ditherer:
    def act(self, view, seat):
        return {"type": "draft", "registers": [None] * 5}

class Needy(Idle):
    def __init__(self, weights): ...

class Mute: ...
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own.py").write_text(OWN)
    (tmp_path / "broken.py").write_text("\nimport no_such_package\n")
    shutil.copy(Path(__file__).parents[2] / "examples" / "bots.py", tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    for module in ("own", "bots"):
        sys.modules.pop(module, None)


def test_a_bot_that_passes_gets_the_defaults_and_what_it_prints_spares_the_json(simulate, own_bots):
    status, out, err = simulate("rally --bots own:Idle,easy --games 1 --max-turns 2 --json")
    assert (status, json.loads(out)["length"]["longest"], set(err.split())) == (0, 2, {"thinking"})


@pytest.mark.parametrize("mode", ["classic", "race"])
def test_the_solver_as_a_bot_wins_at_ricochet_robots(simulate, own_bots, mode):
    line = f"ricochet --bots easy,bots:Oracle --games 1 --variant {mode} --max-turns 2 --json"
    easy, oracle = json.loads(simulate(line)[1])["means"]["chips"]
    assert (easy, oracle) == (0, 2)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        (
            "rally --bots bots:Wanderer,easy,easy --variant holdem --max-turns 2",
            ["Wanderer", "easy 2", "easy 3"],
        ),
        ("ricochet --bots bots:Oracle,easy --option chips_to_win=1", ["Oracle", "easy"]),
    ],
)
def test_a_saved_game_is_a_replay_that_a_server_accepts_and_the_seed_repeats_it(
    simulate, own_bots, line, names
):
    for file in ("one.json", "two.json"):
        assert simulate(line, "--games", "1", "--replay", file)[0] == 0
    saved = json.loads(text := Path("one.json").read_text("utf-8"))
    assert checked_replay(registry.games({}), saved).model_dump() == saved
    assert (saved["names"], text) == (names, Path("two.json").read_text("utf-8"))
    assert [event["stopped"] for event in saved["events"] if "stopped" in event] == ["--max-turns" in line]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("nowhere:Bot", "ModuleNotFoundError: No module named 'nowhere'"),
        ("broken:Bot", r"No module named 'no_such_package' \(.*broken.py, line 2\)"),
        ("own.py:Idle", "name it as module:Class"),
        ("own.Idle", "name it as module:Class"),
        ("own:Genius", "own.py has no Genius"),
        ("own:Mute", r"Mute must be a class with a method act\(self, view, seat\)"),
        ("own:Needy", "in game 1: making it raised TypeError"),
        ("own:Crasher", r"act raised KeyError: 'deck' \(.*own.py, line 16\)"),
        ("own:Cheat", r"while programming, which is refused \(not_in_hand\): Card 15 is not in your hand"),
        ("own:Mumbler", "an action is a dict with a 'type'"),
        ("own:Ditherer", "has sent 200 actions to one question"),
    ],
)
def test_a_bot_at_fault_gets_one_line_and_status_2(simulate, own_bots, bot, cause):
    status, out, err = simulate(f"rally --bots {bot},random")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert re.match(f"robotable: the bot {bot}.*{cause}", err)
