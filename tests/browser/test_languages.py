"""A device follows its browser or its switch, and loses nothing when the language changes."""

import pytest

from robotable.server.pages import WEB
from tests.kit.browser import PHONE, TV
from tests.kit.node import bundle, has_node
from tests.kit.server import Player, Server
from tests.kit.staged_game import StagedGame
from tests.kit.staged_page import StagedPage

DUTCH = """\
-site = Robotable
language-name = Nederlands
language-locale = nl-NL
device-language = Taal
home-join = Meedoen met { -site }
code-tv-show = Tonen
visit-sit = Ga zitten
visit-watch = { $broken }
table-deletion-date = Weg op { $day }.
rally-card-label = { $card }, prioriteit { $priority }
page-no-script = Geen <JavaScript>
page-not-found = Geen pagina van { -site }
"""


@pytest.fixture(scope="module")
def bilingual(tmp_path_factory):
    """It has English, and a little Dutch."""
    if not has_node():
        pytest.skip("This needs Node.js, and `npm install`.")
    folder = tmp_path_factory.mktemp("languages")
    web = bundle(WEB, folder / "web")
    for file in (web / "locales").glob("*.ftl"):
        file.unlink()
    (web / "locales/nl.ftl").write_text(DUTCH, "utf-8")
    with Server(folder / "tables.sqlite", "--limits", "off", web=web) as running:
        yield running


def shown(device):
    script = "async () => [document.documentElement.lang, (await import('/web/shell/catalogues.js')).LOCALE]"
    device.page.locator("#app > *").first.wait_for()
    return device.page.evaluate(script)


def test_the_server_words_its_own_pages_and_cuts_the_file(bilingual):
    dutch = {"Accept-Language": "nl-BE,en;q=0.5"}
    page = bilingual.http.get("/", headers=dutch)
    assert 'lang="nl"' in page.text and "Geen &lt;JavaScript&gt;" in page.text and "too old" in page.text
    assert "Accept-Language" in page.headers["vary"]
    assert "Geen pagina van Robotable" in bilingual.http.get("/nothing?lang=nl").text
    assert "There is no page here" in bilingual.http.get("/nothing").text

    shell = bilingual.http.get("/web/locales/nl/shell.ftl")
    assert "Meedoen" in shell.text and "prioriteit" not in shell.text
    assert shell.headers["content-encoding"] == "gzip"
    again = bilingual.http.get("/web/locales/nl/shell.ftl", headers={"If-None-Match": shell.headers["etag"]})
    assert again.status_code == 304
    assert bilingual.http.get("/web/locales/sv/shell.ftl").status_code == 404


def test_a_device_follows_its_browser_then_its_switch_and_a_tv_its_link(device, bilingual):
    code = Player.create(bilingual, "rally").code
    phone = device(PHONE, at=bilingual, locale="nl-BE").open(f"/t/{code}")
    assert shown(phone) == ["nl", "nl-BE"]
    phone.button("Ga zitten").wait_for()
    phone.page.get_by_label("Your name").fill("Bo")
    phone.page.get_by_label("Taal").select_option("en")
    phone.button("Take a seat").wait_for()
    assert phone.page.get_by_label("Your name").input_value() == "Bo"
    phone.audit("join-with-switch", ".language-switch")
    phone.page.reload()
    assert shown(phone) == ["en", "en-GB"]
    phone.page.get_by_label("Language").select_option("auto")
    phone.page.get_by_label("Your name").fill("Bo")
    phone.press("Ga zitten")
    link = phone.page.locator("a[href^='/tv/']").get_attribute("href")

    tv = device(TV, at=bilingual, locale="en-US").open("/tv")
    assert shown(tv) == ["en", "en-US"]
    assert shown(tv.open(link)) == ["nl", "nl-NL"]
    tv.open("/tv").page.locator("input").fill("".join(chr(ord(letter) + 0xFEE0) for letter in code))
    tv.press("Tonen")
    tv.page.wait_for_url(f"**/tv/{code}")


def test_a_half_built_program_outlives_a_switch_and_a_switch_that_fails(device, bilingual):
    staged = StagedPage(device, bilingual, "phone", at=bilingual)
    phone, page = staged.device, staged.page
    staged.send(StagedGame(staged.code, "rally", 2), 0, "race")
    phone.tap(page.locator("[data-card]").first)
    program = page.locator("[aria-label^='Register 1:']")
    before = program.get_attribute("aria-label")
    assert "priority" in before

    phone.press("Menu")
    page.route("**/nl/shell.ftl", lambda route: route.abort())
    page.get_by_label("Language").select_option("nl")
    phone.sees("The language could not be loaded")
    phone.forgive_lost_connections()
    assert (shown(phone)[0], page.get_by_label("Language").input_value()) == ("en", "en")
    page.unroute("**/nl/shell.ftl")
    page.get_by_label("Language").select_option("nl")
    page.get_by_label("Taal").wait_for()
    phone.audit("menu-with-switch")
    assert program.get_attribute("aria-label") == before.replace("priority", "prioriteit")


def test_the_audit_finds_words_that_do_not_fit(device):
    phone = device(PHONE)
    phone.page.set_content("""<html lang="en"><title>Tight</title><main><h1>Tight</h1>
        <button style="width: 50px; height: 50px">Programmierung</button>
        <p style="width: 50px; overflow: hidden">Registerphase</p>
        <p style="width: 50px; overflow: hidden; text-overflow: ellipsis">Abgeschaltet</p>""")
    phone.audit("tight")
    faults, phone.faults = [fault.partition(": ")[2] for fault in phone.faults], []
    assert faults == ['"Programmierung" overflows its button', '"Registerphase" is clipped']
