"""Browser profiles that are wiped and used again.

A new profile needs a new process, which then loads fonts and compiles the client and axe all over again.
"""

_MOST_SPARE = 6  # Each keeps a process.
_RESETTABLE = {"viewport", "has_touch", "locale", "color_scheme", "reduced_motion"}


class Profiles:
    """Stands in for a browser, for devices that open only `origin`."""

    def __init__(self, browser, origin):
        self._browser, self._origin = browser, origin
        self._spare = []

    def new_context(self, **settings):
        if not settings.keys() <= _RESETTABLE:
            return self._browser.new_context(**settings)
        for profile in reversed(self._spare):
            if profile.settings == settings:
                self._spare.remove(profile)
                return profile.wiped()
        return _Profile(self._browser.new_context(**settings), settings, self._origin, self._keep)

    def _keep(self, profile):
        self._spare.append(profile)
        if len(self._spare) > _MOST_SPARE:
            self._spare.pop(0).discard()


class _Profile:
    """A browser context. It is used again only if nothing was asked of it but pages."""

    def __init__(self, context, settings, origin, keep):
        self._context, self.settings, self._origin, self._keep = context, settings, origin, keep
        self._altered = False
        self.new_page, self.set_default_timeout = context.new_page, context.set_default_timeout
        # An idle page of the site keeps its process alive, and later pages join it there.
        self._idle_page = context.new_page()
        self._idle_page.goto(f"{origin}/web/icon.svg")
        self._idle_page.evaluate("window.RealDate = Date, null")
        self._devtools = context.new_cdp_session(self._idle_page)
        context.on("page", lambda page: page.on("framenavigated", self._on_navigation))

    def __getattr__(self, name):
        self._altered = True
        return getattr(self._context, name)

    def set_offline(self, offline):
        self._altered = True
        self._devtools.send("Network.clearBrowserCache")  # A player's browser would ask for each file again.
        self._context.set_offline(offline)

    def _on_navigation(self, frame):
        self._altered |= not frame.url.startswith((f"{self._origin}/", "about:blank"))

    def wiped(self):
        self._idle_page.evaluate("localStorage.clear()")
        self._devtools.send("Storage.clearDataForOrigin", {"origin": self._origin, "storageTypes": "all"})
        return self

    def close(self):
        # A page's fake clock is its whole profile's, and cannot be taken out again.
        if self._altered or self._idle_page.evaluate("Date !== RealDate"):
            return self.discard()
        for page in self._context.pages:
            if page is not self._idle_page:
                page.close()
        return self._keep(self)

    def discard(self):
        self._context.close()
