"""A game by link needs no server once its link has arrived."""

from playwright.sync_api import expect

from tests.browser.linking import Friend, match_in
from tests.browser.runtime.test_offline import NO_DAILIES, keep
from tests.browser.test_playing_by_link import ANNA_MISSES, link_after
from tools.development.server import Server


def test_a_turn_is_played_and_its_qr_code_shown_with_no_server(new_page, site_files):
    ben = Friend(new_page(service_workers="allow", expected_errors=NO_DAILIES), "Ben")
    with Server(site_files.get, base="/davinci/") as host:
        keep(ben.page, f"{host.url}#/settings")
    ben.page.goto("about:blank")
    ben.open(link_after(host.url, ANNA_MISSES))
    assert len(match_in(ben.take_turn(hits=1)).moves) == 6
    ben.button("QR code").click()
    expect(ben.page.get_by_role("img", name="QR code")).to_be_visible()
