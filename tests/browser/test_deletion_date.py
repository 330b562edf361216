"""A table that the server will delete says when."""

from datetime import UTC, datetime, timedelta

from tests.kit.browser import PHONE
from tests.kit.server import Server
from tests.tables.play import begin


def test_with_keep_days_a_paused_game_shows_its_date(device, tmp_path):
    with Server(tmp_path / "tables.sqlite", "--keep-days", "7") as server:
        ada, _ = begin(server, 2, "rally")
        ada.act("pause")
        phone = device(PHONE, at=server).sit_as(ada)
        phone.sees("If nobody uses this table, it will be deleted on")
        phone.audit("deletion-date", ".deletion-date")
        shown = datetime.fromisoformat(phone.page.locator(".deletion-date time").get_attribute("datetime"))
        assert abs(shown - datetime.now(UTC) - timedelta(days=7)) < timedelta(hours=1)
        phone.page.close()  # Before the server stops, or it would log the lost connection.
