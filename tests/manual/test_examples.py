"""Every fenced block of the manual runs, or is marked as docs/contribute/testing.md says."""

import doctest
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import fields
from functools import cache
from pathlib import Path

import pytest
from typer.testing import CliRunner

from robotable.cli import app
from robotable.ricochet import read_puzzles
from robotable.ricochet.game.views import PublicView
from robotable.server.messages import Patch
from tests.kit.forking import output_of_python
from tests.kit.manual import PAGES, ROOT, blocks, page
from tests.kit.server import PATIENCE, Server

ADDRESS = "localhost:7268"
ENVIRONMENT = os.environ | {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    "no_proxy": "*",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("manual") / "tables.sqlite") as running:
        yield running


def commands(block):
    """Each command of a shell block, with the output shown under it."""
    text = block.text.replace("\\\n", "")
    if block.language == "sh":
        return [(line, "") for line in text.splitlines()]
    # A quoted argument may run on over indented lines.
    return re.findall(r"^\$ (.*\n(?: +.*\n)*)((?:(?!\$ ).*\n)*)", text, re.MULTILINE)


@cache
def help_of(program, *words):
    if program == "python":
        return output_of_python(*words, "--help", folder=ROOT)
    # Wide, so that no flag is cut short.
    result = CliRunner().invoke(app, [*words, "--help"], env={"COLUMNS": "200"})
    assert result.exit_code == 0, result.output
    return result.output


def check_flags(block):
    """Even a command that is not run must exist, and have the flags that it is given."""
    ours = r"robotable (?:(?:ricochet|rally) )?\w+|python (?:-m )?benchmarks\S+"
    for command, _ in commands(block):
        if program := re.match(ours, command):
            flags = {word for word in shlex.split(command, comments=True) if word.startswith("--")}
            assert flags <= set(re.findall(r"--[\w-]+", help_of(*program[0].split()))), command


class Reader:
    """Follows one page from top to bottom, in an empty folder but for `examples`."""

    def __init__(self, path, server):
        self.path = path
        self.server = server  # A function, so that only a page which needs one starts it.
        self.names = {}

    def follow(self):
        found = list(blocks(self.path))
        for index, block in enumerate(found):
            try:
                self.read(block, found[index + 1 :])
            except Exception as error:
                error.add_note(f"In the block at {self.path.name}:{block.line}")
                raise

    def read(self, block, later):
        # The figures take minutes or hours to measure.
        mark = "not-run" if self.path == page("reference/figures") else block.mark
        match block.language, mark.split("="):
            case "sh" | "console", ["not-run"]:
                check_flags(block)
            case _, ["not-run"]:
                pass
            case "sh" | "console", [""]:
                self.shell(block)
            case "pycon", [""]:
                self.python(block)
            case _, ["file", name]:
                Path(name).write_text(block.text, "utf-8")
                assert any(name in each.text and not each.mark for each in later), "no example reads it"
            case _, ["puzzle"]:
                assert read_puzzles(block.text)
            case "json", ["patch"]:
                patch = json.loads(block.text)
                assert patch.keys() == Patch.model_fields.keys()
                assert patch["view"].keys() <= {field.name for field in fields(PublicView)}
            case _:
                raise AssertionError("nothing runs this block, and it is not marked `not-run`")

    def python(self, block):
        test = doctest.DocTestParser().get_doctest(
            block.text, self.names, self.path.name, str(self.path), block.line
        )
        report = []
        results = doctest.DocTestRunner(verbose=False).run(test, out=report.append, clear_globs=False)
        self.names = test.globs
        assert results.attempted
        assert not results.failed, "".join(report)

    def shell(self, block):
        steps = commands(block)
        assert steps
        if len(steps) == 1 and steps[0][0].startswith("robotable serve"):
            with Server(Path("tables.sqlite").absolute(), *shlex.split(steps[0][0], comments=True)[2:]):
                return
        script = "".join(f"{command}\nprintf '\\0'\n" for command, _ in steps)
        if ADDRESS in script:
            script = script.replace(ADDRESS, f"127.0.0.1:{self.server().port}")
        for tool in {"bash", *re.findall(r"\b(?:curl|jq)\b", script)}:
            if not (shutil.which(tool) or os.environ.get("CI")):
                pytest.skip(f"the examples need {tool}")
        run = subprocess.run(
            ["bash", "-eo", "pipefail", "-c", script],
            env=ENVIRONMENT,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE * 2,
        )
        assert run.returncode == 0, run.stderr
        if block.language == "console":
            for (command, shown), printed in zip(steps, run.stdout.split("\0"), strict=False):
                same = doctest.OutputChecker().check_output(shown.strip(), printed.strip(), doctest.ELLIPSIS)
                assert same, f"{command} printed\n{printed}"


@pytest.mark.parametrize(
    "path", [path for path in PAGES if any(blocks(path))], ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_the_examples_run(path, tmp_path, monkeypatch, request):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    Reader(path, lambda: request.getfixturevalue("server")).follow()


@pytest.mark.parametrize(
    "block",
    [
        "pycon\n>>> 1 + 1\n3",
        "pycon\n1 + 1",
        "sh\nfalse | cat\ntrue",
        "console\n$ echo 1\n1\n$ echo 2\n3",
        "sh not-run\nrobotable serve --no-such-flag",
        "text file=unread.course\ncourse Unread",
        'json patch\n{"type": "patch"}',
        "python\npass",
    ],
)
def test_a_wrong_or_unmarked_example_fails(block, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "page.md").write_text(f"```{block}\n```\n")
    with pytest.raises(AssertionError):
        Reader(path, None).follow()
