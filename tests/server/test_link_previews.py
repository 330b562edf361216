"""What chat apps and home screens read of the pages."""

import re
import struct

from tests.kit.server import Player


def test_a_preview_is_the_same_for_a_table_as_for_a_code_that_is_free(server):
    ada = Player.create(server, name="Secretive")
    page = server.http.get(f"/t/{ada.code}?key=hidden").text
    assert page == server.http.get('/t/ZZZZZ"><script>').text
    tags = dict(re.findall(r'<meta property="og:(.*?)" content="(.*?)"', page))
    assert tags["title"] == "Join my table on Robotable"
    assert server.http.get(tags["image"]).headers["content-type"] == "image/png"
    assert "Join my table" not in server.http.get("/").text


def test_the_host_header_stays_text(server):
    assert "<b>" not in server.http.get("/", headers={"Host": 'a"><b>'}).text


def test_the_manifest_names_icons_of_the_sizes_that_it_gives(server):
    [address] = re.findall(r'<link rel="manifest" href="(.*?)"', server.http.get("/").text)
    reply = server.http.get(address)
    assert reply.headers["content-type"].startswith("application/manifest+json")
    sizes = {icon["src"]: icon["sizes"] for icon in reply.json()["icons"] if icon["type"] == "image/png"}
    assert set(sizes.values()) == {"192x192", "512x512"}
    for source, size in sizes.items():
        assert "{}x{}".format(*struct.unpack(">II", server.http.get(source).content[16:24])) == size
