"""What an address gives, when it is not quite one of ours."""

import pytest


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
    assert (reply.status_code, reply.text) == (200, server.http.get("/").text)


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
