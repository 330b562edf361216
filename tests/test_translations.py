"""Every language has what English has, and the checks notice each kind of fault."""

import re
import subprocess

import pytest

from robotable.ricochet.pieces import COLORS
from robotable.server.languages.folder import Languages, accepted, best_match, read
from robotable.server.languages.patterns import entries_of, parse
from robotable.server.languages.translation import English, Translation
from tests.kit.languages import SHIPPED
from tests.kit.node import has_node, run_node
from tools.translations import __main__ as tool
from tools.translations.checks import faults, missing
from tools.translations.listings import changed_since, in_english, in_order

needs_node = pytest.mark.skipif(not has_node(), reason="This needs Node.js, for the plural rules.")

SHELL = """\
## Greetings

# $seat is there too.
hello = Hello, { $name }
    .again = Again
moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
"""
GAME = """\
robot =
    { $color ->
        [red] Red
       *[blue] Blue
    }
took = { robot } took { moves }
"""
GERMAN = """\
-zug = Zug
x-farbe =
    { $color ->
        [red] Rot
       *[blue] Blau
    }
hello = Hallo, { $name }
    .again = Nochmal
moves =
    { $moves ->
        [one] { $moves } { -zug }
       *[other] { $moves } Züge
    }
robot = { x-farbe }
took = { robot } brauchte { moves }
"""
ENGLISH = English({"shell": parse(SHELL), "game": parse(GAME)})


@needs_node
@pytest.mark.parametrize("code", SHIPPED.files())
def test_a_language_has_no_fault(code):
    assert list(faults(parse(read(SHIPPED.files()[code])), SHIPPED.english(), code)) == []


@pytest.mark.parametrize("code", SHIPPED.files())
def test_a_language_lacks_nothing(code):
    assert missing(SHIPPED.translation(code)) == [], f"Run `python -m tools.translations {code}`."


_NAME_COLORS = """
const [catalogues, ids, colors] = JSON.parse(require("fs").readFileSync(0));
import("./src/robotable/web/vendor/fluent/index.js").then(({ FluentBundle, FluentResource }) => {
  const bundle = new FluentBundle("en", { useIsolating: false });
  for (const text of catalogues) bundle.addResource(new FluentResource(text), { allowOverrides: true });
  const say = (id, color) =>
    bundle.formatPattern(bundle.getMessage(id).value, { color, first: color, second: color }, []);
  const names = colors.map((color) => say("ricochet-color-capital", color).toLowerCase());
  for (const id of ids)
    colors.forEach((color, index) => {
      const text = say(id, color);
      if (!text.includes(names[index]) || (names[index] !== color && text.includes(color))) console.log(text);
    });
});"""


@pytest.mark.parametrize("code", ["en", *SHIPPED.files()])
def test_a_refusal_calls_a_robot_by_the_colour_that_the_table_does(code):
    english = {
        name: read(SHIPPED.english_files()[name]) for name in ("errors", "diagnoses", "ricochet/table")
    }
    naming = re.compile(r"^([\w-]+) =\s.*(?:\$color|\$second } robots)", re.MULTILINE)
    ids = naming.findall(english["errors"] + english["diagnoses"])
    assert {"error-goes-nowhere", "diagnosis-robots-share-cell"} <= set(ids)
    catalogues = [SHIPPED.catalogue(code, name) or text for name, text in english.items()]
    assert run_node(_NAME_COLORS, [catalogues, ids, COLORS]) == ""


@needs_node
@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("", "", None),
        ("Hallo,", "Hallo { $seat },", None),
        ("[one]", "[1]", None),
        ("Nochmal", "Nochmal\n    .more = Mehr", "hello.more: English has no such"),
        ("-zug =", "bye = Tschüss\n-zug =", "bye: English has no such"),
        ("-zug =", "x-spare = Rest\n-zug =", "x-spare: nothing refers"),
        ("-zug =", "robot = { x-farbe }\n-zug =", "robot: is defined twice"),
        ("Hallo, { $name }", "Hallo", "hello: lacks the parameter $name"),
        ("brauchte { moves }", "brauchte", "took: lacks the parameter $moves"),
        ("Nochmal", "{ $nme }", "hello.again: has the unknown parameter $nme"),
        ("Nochmal", "{ UPPER() }", "hello.again: calls the unknown function"),
        ("{ $name }", "{ $name", "syntax error in 'hello = "),
        ("        [red] Rot\n", "", "robot: $color lacks the variant [red]"),
        ("[one]", "[0]", "moves: $moves lacks the plural form [one]"),
        ("-zug = Zug\n", "", "moves: refers to -zug, which is not defined"),
        ("Nochmal", "{ hello.again }", "hello.again: hello.again refers to itself"),
    ],
)
def test_each_kind_of_fault_is_named(old, new, fault):
    found = list(faults(parse(GERMAN.replace(old, new, 1)), ENGLISH, "de"))
    assert found[0].startswith(fault) if fault else found == []


@needs_node
def test_the_plural_forms_are_the_languages_own():
    assert "moves: $moves lacks the plural form [few]" in faults(parse(GERMAN), ENGLISH, "pl")
    assert list(faults(parse(GERMAN), ENGLISH, "fr")) == []
    assert list(faults(parse("moves = { $moves }手"), ENGLISH, "ja")) == []


def test_what_is_missing_is_listed_in_english_with_its_comments():
    lacking = missing(Translation(parse(GERMAN.replace("    .again = Nochmal\n", "")), ENGLISH))
    assert lacking == ["hello.again"]
    assert in_english(ENGLISH, lacking).split() == f"### shell.ftl {SHELL.partition('moves')[0]}".split()


def test_a_file_is_put_in_order_and_loses_nothing():
    ordered = in_order(parse(f"### Glossar\n\ntook = alt\n{GERMAN}# Notiz\nhello = Servus\n"), ENGLISH)
    assert list(entries_of(parse(ordered))) == ["-zug", "x-farbe", "hello", "moves", "robot", "took"]
    assert ordered.startswith("### Glossar") and "# Notiz\nhello = Servus" in ordered
    assert in_order(parse(ordered), ENGLISH) == ordered


def test_changed_english_is_found(tmp_path):
    (tmp_path / "all.ftl").write_text(SHELL.replace("Again", "Once more"), "utf-8")
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    subprocess.run(["git", "add", "."], cwd=tmp_path, check=True)
    tree = subprocess.check_output(["git", "write-tree"], cwd=tmp_path, text=True).strip()
    assert changed_since(tree, ENGLISH, tmp_path) == ["hello.again"]


def test_a_catalogue_brings_its_own_terms_and_nothing_of_other_pages():
    translation = Translation(parse(GERMAN), ENGLISH)
    assert list(entries_of(parse(translation.catalogue("shell")))) == ["hello", "moves", "-zug"]
    assert "hello" not in translation.catalogue("game") and "x-farbe =" in translation.catalogue("game")


_FORMAT = """
const [locale, catalogues] = JSON.parse(require("fs").readFileSync(0));
import("./src/robotable/web/vendor/fluent/index.js").then(({ FluentBundle, FluentResource }) => {
  const bundle = new FluentBundle(locale, { useIsolating: false });
  for (const text of catalogues) bundle.addResource(new FluentResource(text), { allowOverrides: true });
  const [hello, took] = ["hello", "took"].map((id) => bundle.getMessage(id));
  for (const pattern of [hello.value, hello.attributes.again, took.value])
    console.log(bundle.formatPattern(pattern, { name: "Ada", color: "red", moves: 1 }));
});"""


def test_a_missing_or_broken_message_is_english_and_still_counts_rightly():
    japanese = "hello = { $nme }さん\n    .again = もう一度\nrobot = {\ntook = { robot }は{ moves }\n"
    catalogues = [Translation(parse(japanese), ENGLISH).catalogue(name) for name in ENGLISH.catalogues]
    assert run_node(_FORMAT, ["ja", catalogues]).splitlines() == ["Hello, Ada", "もう一度", "Redは1 move"]


@pytest.fixture
def languages(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/pages.ftl").write_text("language-name = English\nlanguage-locale = en-GB\n", "utf-8")
    return Languages(tmp_path)


def test_a_new_corrected_or_renamed_file_needs_no_restart(languages, tmp_path):
    assert languages.listed() == [{"code": "en", "name": "English", "locale": "en-GB"}]
    for name in ("Deutch", "Deutsch"):
        (tmp_path / "de.ftl").write_text(f"\ufefflanguage-name = {name}\n", "utf-8")
        assert languages.listed()[1] == {"code": "de", "name": name, "locale": "de"}
        assert f"language-name = {name}\n" in languages.catalogue("de", "pages")
    assert languages.catalogue("de", "../de") is languages.catalogue("fr", "pages") is None
    (tmp_path / "de.ftl").rename(tmp_path / "de-AT.ftl")
    assert [each["code"] for each in languages.listed()] == ["en", "de-AT"]


PORTUGUESE = "language-name = Português\nlanguage-locale = pt_BR\n"


@pytest.mark.parametrize(
    ("name", "encoding", "newline"),
    [
        ("pt-BR.ftl", "utf-8", "\n"),
        ("pt_BR.ftl", "utf-8-sig", "\r\n"),
        ("PT-br.FTL", "utf-16", "\r\n"),
    ],
)
def test_a_file_is_read_as_editors_save_it(languages, tmp_path, caplog, name, encoding, newline):
    (tmp_path / name).write_text(PORTUGUESE, encoding, newline=newline)
    (tmp_path / f"._{name}").write_bytes(b"\xff")
    assert languages.listed()[1:] == [{"code": "pt-BR", "name": "Português", "locale": "pt-BR"}]
    assert languages.catalogue("pt-BR", "pages") == PORTUGUESE
    assert caplog.messages == []


@pytest.mark.parametrize(
    ("name", "content", "warning"),
    [
        ("pt.ftl", PORTUGUESE.encode("cp1252"), "pt.ftl, line 1: this is not UTF-8 text"),
        ("pt.ftl", b"language-name = {\n", "pt.ftl: syntax error in 'language-name = {'"),
        ("pt.ftl", b"language-name = { -x }\n", "pt.ftl: language-name: refers to -x"),
        ("Portuguese.ftl", PORTUGUESE.encode(), "Portuguese.ftl is not used"),
    ],
)
def test_a_faulty_file_gives_english_and_the_log_says_why(
    languages, tmp_path, caplog, name, content, warning
):
    (tmp_path / name).write_bytes(content)
    assert languages.page_words(languages.listed()[-1]["code"])["language-name"] == "English"
    assert caplog.messages[0].startswith(warning)


def test_the_tool_does_not_rewrite_a_file_that_it_cannot_read(languages, tmp_path, monkeypatch):
    (file := tmp_path / "pt.ftl").write_bytes(saved := PORTUGUESE.encode("cp1252"))
    monkeypatch.setattr(tool, "Languages", lambda _: languages)
    monkeypatch.setattr("sys.argv", ["translations", "PT", "--order"])
    with pytest.raises(SystemExit, match="save the file as UTF-8"):
        tool.main()
    assert file.read_bytes() == saved


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("es, en;q=0.5, DE;q=0.7", "de"),
        ("en-US,de", "en"),
        ("de;q=0", "en"),
        ("en;q=0.4, de ;  Q=0.5", "de"),
        ("pt", "pt-BR"),
        ("*, ;;q=x,,", "en"),
    ],
)
def test_the_server_follows_the_browsers_wishes(header, code):
    assert best_match(accepted(header), ["en", "de", "pt-BR"]) == code
