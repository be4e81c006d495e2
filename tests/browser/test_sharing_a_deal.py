"""A deal's link is asked for when it is shared, and deals the same game to a friend."""

from playwright.sync_api import expect

from davinci_core.bots import LEVELS
from davinci_core.match.links import read_code
from davinci_core.rules.deal import Deal
from tests.browser.gaming import Sitting

SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text; }"


def test_a_shared_deal_has_the_same_tiles_and_bots(page, site):
    deal, bots = Deal.shuffle(3, 1, jokers=False), [None, LEVELS[0], LEVELS[-1]]
    page.add_init_script(SHARE_SHEET)
    sitting = Sitting(page, site, deal, bots)
    expect(sitting.game).to_have_attribute("data-task", "draw")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Share this deal").click()
    shared = page.wait_for_function("window.shared").json_value()
    assert read_code(shared.split("#/play/")[1].split()[0]) == (deal, bots)
