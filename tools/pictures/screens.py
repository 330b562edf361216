"""Phones and TVs to take pictures of, which show an example address in place of the server's."""

from io import BytesIO
from typing import Any, Self

import segno
from PIL import Image
from playwright.sync_api import Browser, Page

from tests.kit.browser import TV, Device
from tests.kit.server import Server
from tests.kit.staged_page import StagedPage

CODE = "KXRMB"
PHONE = (390, 760)
_SITE = "http://robots.example.org"
_QR = segno.make(_SITE, micro=False).svg_data_uri(border=3, light="#fff", omitsize=True)
_PICTURES_LOADED = "() => Promise.all([...document.images].map((image) => image.decode()))"


class Screens:
    """Closes its devices at the end, and fails if a page of theirs has logged an error."""

    def __init__(self, browser: Browser, server: Server) -> None:
        self.server = server
        self._browser = browser
        self._devices: list[Device] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for device in self._devices:
            device.context.close()
        if faults := [fault for device in self._devices for fault in device.faults]:
            raise SystemExit("\n".join(faults))

    def device(self, size: tuple[int, int], **settings: Any) -> Device:
        """Its clock is Playwright's, which runs until it is paused."""
        defaults = {"reduced_motion": "reduce", "device_scale_factor": 1 if size == TV else 1.5}
        device = Device(self._browser, self.server, TV if size == TV else PHONE, **defaults | settings)
        link = {"url": f"{_SITE}/t/{CODE}", "qr": _QR, "shareable": True}
        device.page.route("**/api/tables/*/link*", lambda route: route.fulfill(json=link))
        device.page.clock.install()
        device.remember("rally-tips", ["flop", "button", "trump"])
        self._devices.append(device)
        return device

    def staged(self, screen: str, theme: str = "light", **settings: Any) -> StagedPage:
        def device(size: tuple[int, int], **_: str) -> Device:
            return self.device(size, color_scheme=theme, **settings)

        staged = StagedPage(device, self.server, screen)
        # The page shows the same code every time, and its requests go to the table that the server has.
        real, staged.code = staged.code, CODE
        staged.page.route(
            f"**/api/tables/{CODE}/**",
            lambda route: route.fallback(url=route.request.url.replace(CODE, real)),
        )
        # That table is an empty lobby, which would show the day of its deletion.
        staged.page.route("**/expiry*", lambda route: route.fulfill(json={"deletes_at": None}))
        return staged


def screenshot(page: Page, **options: Any) -> Image.Image:
    return Image.open(BytesIO(page.screenshot(**options))).convert("RGB")


def still(device: Device, width: int = 1280) -> bytes:
    """The screen at rest as a WebP file, at most this wide."""
    device.page.clock.run_for(1500)  # Routes finish drawing, and new controls stop ignoring taps.
    device.page.evaluate(_PICTURES_LOADED)
    image = screenshot(device.page, animations="disabled")
    image.thumbnail((width, image.height), Image.Resampling.LANCZOS)
    image.save(file := BytesIO(), "WEBP", quality=88, method=6)
    return file.getvalue()
