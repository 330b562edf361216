"""The browser's files, and what an address gives when it is not quite one of ours."""

import pytest

from robotable.server.pages import WEB, without_comments
from tests.kit.node import run_node


@pytest.mark.parametrize("path", ["/nothing", "/learn/a/b", "/web/nothing.js", "/web/", "/apiary", "/%0A"])
def test_an_unknown_address_gets_a_page_with_a_way_home(server, path):
    reply = server.http.get(path)
    assert (reply.status_code, reply.headers["content-type"]) == (404, "text/html; charset=utf-8")
    assert 'href="/"' in reply.text
    assert "default-src 'self'" in reply.headers["content-security-policy"]


@pytest.mark.parametrize("path", ["/api", "/api/", "/api/nothing"])
def test_the_api_answers_even_a_browser_in_json(server, path):
    reply = server.http.get(path, headers={"Accept": "text/html"})
    assert (reply.status_code, reply.json()["error"]) == (404, "not_found")


@pytest.mark.parametrize("path", ["/tv", "/tv/", "/t", "/t/BCDFG/", "/t/BCDFG.", "/tv/http://host/t/BCDFG"])
def test_an_untidy_table_address_gets_the_client(server, path):
    reply = server.http.get(path)
    assert reply.status_code == 200 and "/web/shell/boot.js" in reply.text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/bcdfg", "/t/BCDFG"),
        ("/TV", "/tv"),
        ("/Tv/BCDFG?key=ab", "/tv/BCDFG?key=ab"),
        ("/T/BCDFG%20now", "/t/BCDFG%20now"),
        ("/daily/", "/daily"),
    ],
)
def test_a_typed_address_leads_where_it_was_meant_to(server, typed, meant):
    reply = server.http.get(typed, follow_redirects=True)
    assert (reply.status_code, str(reply.url)) == (200, server.url + meant)


def test_our_scripts_are_sent_without_comments_and_the_vendors_as_they_are(server):
    source = (WEB / "shell/games.js").read_text("utf-8")
    reply = server.http.get("/web/shell/games.js")
    assert reply.headers["content-type"].startswith("text/javascript")
    assert "@param" in source
    assert ("@param" in reply.text, reply.text.count("\n")) == (False, source.count("\n"))
    again = server.http.get("/web/shell/games.js", headers={"If-None-Match": reply.headers["etag"]})
    assert again.status_code == 304
    vendored = "vendor/es-module-shims/es-module-shims.js"
    assert server.http.get(f"/web/{vendored}").content == (WEB / vendored).read_bytes()


_CHANGED_SCRIPTS = """
const { transformSync } = require("esbuild");
const code = (text) => transformSync(text, { minifyWhitespace: true }).code;
for (const [path, source, sent] of JSON.parse(require("fs").readFileSync(0))) {
  if (code(source) !== code(sent)) console.log(path);
}"""


def test_leaving_out_the_comments_changes_no_code():
    """It would, if a string held something that looks like a comment."""
    ours = [path for path in WEB.rglob("*.js") if path.relative_to(WEB).parts[0] != "vendor"]
    scripts = [(str(path), path.read_text("utf-8"), without_comments(path)) for path in ours]
    scripts.append(("spoilt", 'say("/** this */");', 'say("");'))
    assert run_node(_CHANGED_SCRIPTS, scripts).split() == ["spoilt"]
