import json
import subprocess
import sys

import pytest

from robotable.cli import main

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
    ],
)
def test_bad_input_gets_one_line_and_status_2(simulate, line, cause):
    status, out, err = simulate(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"robotable: {cause}")
