"""A deal's link deals the same game to a friend, and can carry the sender's result."""

from playwright.sync_api import expect

from davinci_core.bots import LEVELS
from davinci_core.match.links import read_code
from davinci_core.rules.deal import Deal
from tests.browser.gaming import Sitting, deal_of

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


def test_a_friend_plays_the_same_deal_and_both_see_the_games_side_by_side(new_page, site, axe):
    deal, bots = deal_of("B2 W3 B7 W10 / W1 B5 W5 B6"), [None, "novice"]
    anna = Sitting(new_page(), site, deal, bots)
    anna.play(lambda task: anna.hit())
    anna.page.get_by_role("button", name="Challenge").click()
    link = anna.page.locator("[data-link]")
    unnamed = link.get_attribute("data-link")
    anna.page.get_by_label("Your name").fill("<b>Anna")
    expect(link).not_to_have_attribute("data-link", unnamed)
    challenge = link.get_attribute("data-link")

    ben = new_page()
    ben.goto(challenge[:-3])
    expect(ben.get_by_role("alert")).to_contain_text("cut short")
    ben.goto(challenge)
    expect(ben.locator(".stage-dock")).to_contain_text("<b>Anna won this deal in 1 turn.")
    expect(ben.locator(".board .face.hidden")).to_have_count(4)
    ben.reload()
    ben.get_by_role("button", name="Menu").click()
    ben.get_by_role("button", name="Give up").click()
    ben.get_by_role("button", name="Give up").last.click()
    expect(ben.locator("[data-result=lost]")).to_contain_text("<b>Anna did better, by winning.")
    expect(ben.get_by_role("row", name="Result").get_by_role("cell")).to_have_text(
        ["Gave up", "Won"]
    )
    axe(ben)

    anna.page.goto(ben.locator("[data-link]").get_attribute("data-link"))
    expect(anna.page.locator("[data-result=won]")).to_contain_text("You did better")
    anna.page.get_by_role("link", name="Review their game").click()
    expect(anna.page.locator(".board")).to_contain_text("Your friend")
