"""The home page's links to the daily puzzles."""

from datetime import UTC, datetime

from tests.kit.browser import PHONE


def test_the_daily_puzzles_are_one_tap_away_and_say_how_the_player_stands(device):
    phone = device(PHONE, timezone_id="UTC")
    phone.page.clock.set_fixed_time(datetime(2027, 3, 10, 12, tzinfo=UTC))
    phone.remember("daily", [{day: {"onTime": True}} for day in ("2027-03-10", "2027-03-09")])
    phone.remember("rally-daily", [{"2027-03-09": {"onTime": True}}])
    phone.open("/").audit("home-dailies", ".join", ".offer", ".daily")
    links = phone.page.locator(".daily").all()
    assert [(link.get_attribute("href"), link.locator("small").inner_text()) for link in links] == [
        ("/daily", "Solved, 2 in a row"),
        ("/rally-puzzles/2027-03-10", "1-day streak to keep"),
    ]
    phone.page.clock.set_fixed_time(datetime(2027, 3, 20, 12, tzinfo=UTC))
    phone.open("/").sees("Find the best route")
    phone.sees("One hand, one goal")
