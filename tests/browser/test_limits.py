"""What a person sees at a limit, and what a page lets a name or a script do."""

from tests.kit.browser import PHONE
from tests.kit.server import Player, Server
from tests.server.sockets import socket_of


def test_a_refusal_is_explained_and_the_page_comes_back_by_itself(device, tmp_path):
    with Server(tmp_path / "tables.sqlite", "--limits", "0.05") as server:
        ada, phone = Player.create(server, "rally"), device(PHONE, at=server)
        with socket_of(ada) as only_socket:
            only_socket.next()
            phone.sit_as(ada).sees("This seat is open in too many tabs.")
            phone.audit("held-up", "main [role=alert]")
        phone.page.locator(".lobby").wait_for()

        busy = {"status": 429, "headers": {"Retry-After": "0"}, "json": {"message": "Busy."}}
        other = Player.create(server, "rally")
        phone.page.route(f"**/api/tables/{other.code}", lambda route: route.fulfill(**busy), times=2)
        phone.open("/").page.get_by_label("Join with a table code").fill(other.code)
        phone.press("Join")
        phone.button("Take a seat").wait_for()
        Player.join(server, ada.code, "<i>\u2069\u202eBo")

        for number in range(6):
            server.http.get(f"/api/tables/{number}")
        phone.open("/").page.get_by_label("Join with a table code").fill("aaaaa")
        phone.press("Join")
        phone.sees("Too many wrong table codes have come from your network. Try again in")
        phone.page.get_by_label("Join with a table code").fill(ada.code)
        phone.press("Join")
        phone.page.locator(".lobby").wait_for()

        phone.page.get_by_role("list").get_by_text("<i>Bo", exact=True).wait_for()
        inject = "document.head.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
        assert phone.page.evaluate(f"{inject}, 'ran' in window") is False
        phone.forgive("Content Security Policy")
        phone.page.close()
        phone.forgive("429")
