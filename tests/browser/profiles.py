"""Browser profiles that are emptied and used again.

A new profile starts a renderer, which has yet to compile the site's and Playwright's scripts and
to load the fonts. So a profile keeps one idle tab, and a test's tab opens in that tab's renderer.
"""

import inspect
from urllib.parse import urlsplit

MOST_KEPT = 6
IS_EMPTY = "async () => localStorage.length + (await indexedDB.databases()).length === 0"
LEAVE_NO_TRACE = {"new_page", "expect_page", "on", "remove_listener"}


class Profile:
    def __init__(self, context, site):
        self.context = context
        self.origin = "http://" + urlsplit(site).netloc
        self.changed = False
        """Whether a test has set the clock, a route or the like, which emptying does not undo."""
        self._idle_tab = context.new_page()
        self._idle_tab.goto(site + "icon.svg")
        self._devtools = context.new_cdp_session(self._idle_tab)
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
        everything = {"origin": self.origin, "storageTypes": "all"}
        self._devtools.send("Storage.clearDataForOrigin", everything)
        return self._idle_tab.evaluate(IS_EMPTY)


class Profiles:
    """The profiles that no test is using, by the settings that they were made with."""

    def __init__(self, site):
        self._site = site
        self._spare = {}

    def take(self, settings, new_context):
        if profile := self._spare.pop(settings, None):
            if profile.empty():
                return profile
            profile.context.close()
        return Profile(new_context(), self._site)

    def give_back(self, settings, profile, origins):
        """`origins` are those that the test has visited."""
        if profile.changed or origins - {profile.origin} or settings in self._spare:
            profile.context.close()
            return
        profile.close_tabs()
        self._spare[settings] = profile
        if len(self._spare) > MOST_KEPT:
            self._spare.pop(next(iter(self._spare))).context.close()
