"""Browser profiles that are emptied and used again.

A new profile starts a renderer, which has yet to compile the site's and Playwright's scripts and
to load the fonts. So a profile keeps one idle tab, and a test's tab opens in that tab's renderer.
"""

import inspect
from urllib.parse import urlsplit

MOST_KEPT = 12
IS_EMPTY = "async () => localStorage.length + (await indexedDB.databases()).length === 0"
HOLD_COMPILED = """async (file) => {
    window.held = await WebAssembly.compileStreaming(fetch(file, { cache: "no-store" }));
}"""
LEAVE_NO_TRACE = {"new_page", "expect_page", "new_cdp_session", "on", "remove_listener"}


class Profile:
    """With the address of a `webassembly` file, it is for pages that start their own Python. They
    download every file anew, but a renderer compiles the same bytes only once while it holds them.
    """

    def __init__(self, context, site, webassembly=None):
        self.context = context
        self.changed = False
        """Whether a test has set the clock, a route or the like, which emptying does not undo."""
        self._site_origin = "http://" + urlsplit(site).netloc
        self.visited = set()
        """The origins that a test has been to."""
        self._downloads_anew = bool(webassembly)
        self._idle_tab = context.new_page()
        self._idle_tab.goto(site + "icon.svg")
        self._devtools = context.new_cdp_session(self._idle_tab)
        if webassembly:
            self._idle_tab.evaluate(HOLD_COMPILED, webassembly)
        for owner in (context, context.clock):
            for name, method in inspect.getmembers(type(owner), inspect.isfunction):
                if not name.startswith("_") and name not in LEAVE_NO_TRACE:
                    setattr(owner, name, self._noting_a_change(method.__get__(owner)))

    def _noting_a_change(self, method):
        def noted(*arguments, **options):
            self.changed = True
            return method(*arguments, **options)

        return noted

    def open_tab(self):
        with self.context.expect_page() as opened:
            self._idle_tab.evaluate("open().opener = null")
        return opened.value

    def close_tabs(self):
        for page in self.context.pages:
            if page != self._idle_tab:
                page.close()

    def empty(self):
        """Deletes all that the site has stored, and tells whether that worked."""
        # A later test's own host may get the port of an earlier one, and must serve its own files.
        if self._downloads_anew or self.visited - {self._site_origin}:
            self._devtools.send("Network.clearBrowserCache")
        for origin in self.visited | {self._site_origin}:
            everything = {"origin": origin, "storageTypes": "all"}
            self._devtools.send("Storage.clearDataForOrigin", everything)
        self.visited.clear()
        return self._idle_tab.evaluate(IS_EMPTY)


class Profiles:
    """The profiles that no test is using, each with the settings that it was made with."""

    def __init__(self, site):
        self._site = site
        self._spare = []

    def take(self, settings, new_context, webassembly=None):
        if spare := next((spare for spare in self._spare if spare[0] == settings), None):
            self._spare.remove(spare)
            _, profile = spare
            if profile.empty():
                return profile
            profile.context.close()
        return Profile(new_context(), self._site, webassembly)

    def give_back(self, settings, profile):
        if profile.changed or "file://" in profile.visited:
            profile.context.close()
            return
        profile.close_tabs()
        self._spare.append((settings, profile))
        if len(self._spare) > MOST_KEPT:
            _, oldest = self._spare.pop(0)
            oldest.context.close()
