"""The player's rating: which games count, and where it and the next opponent are shown."""

import json

from playwright.sync_api import expect

from davinci_core.ladder.player import RatedGame, rating_course
from davinci_core.match.match import Match, Seat
from tests.browser.gaming import Sitting

PHONE = {"width": 320, "height": 568}
START, HOUR = 1_790_000_000_000, 3_600_000
SEED = 5
FIXED_SEED = f"crypto.getRandomValues = (numbers) => Object.assign(numbers, [0, {SEED}]);"


def finished(number, *bots, winner=0, **fields):
    """A stored game of one person, in the first seat, against these bots."""
    return {
        "key": f"finished/game{number}",
        "value": {
            "finished": START + number * HOUR,
            "record": f"record {number}",
            "save": "save",
            "seats": [{"name": "", "bot": bot} for bot in (None, *bots)],
            "jokers": False,
            "winner": winner,
            "resigned": None,
            "helped": False,
            "accuracy": None,
            **fields,
        },
    }


def bring(page, site, records):
    text = json.dumps({"format": "davinci-code-progress", "version": 2, "records": records})
    page.goto(f"{site}#/settings")
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text(f"Imported: {len(records)} finished game")).to_be_visible()


def points_after(*games):
    rated = [RatedGame(START + number * HOUR, "", bot, won) for number, bot, won in games]
    return rating_course(rated)[-1].points


def give_up(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Give up").click()
    page.get_by_role("dialog", name="Give up?").get_by_role("button", name="Give up").click()


def test_a_win_earns_a_rating_and_a_stronger_opponent_and_giving_up_costs(new_page, site, axe):
    page = new_page(viewport=PHONE)
    match = Match.by_lot([Seat(), Seat(bot="novice")], SEED, jokers=False)
    sitting = Sitting(page, site, match.deal, [seat.bot for seat in match.seats])
    give_up(page)
    expect(sitting.dock).to_contain_text("Not rated: the tiles weren’t freshly shuffled.")

    page.get_by_role("link", name="New game").click()
    expect(page.get_by_role("radio", name="Sparrow").last).to_be_checked()
    expect(page.locator(".rating-line")).to_have_count(0)
    page.evaluate(f"() => {{ window.dice = crypto.getRandomValues; {FIXED_SEED} }}")
    page.get_by_role("button", name="Start the game").click()
    sitting.play(lambda task: sitting.hit())
    page.evaluate("() => { crypto.getRandomValues = window.dice; }")
    won = points_after((0, "novice", True))
    for _ in ("at once", "after a reload"):
        expect(sitting.dock).to_contain_text(f"Provisional rating: {won} +{won - 1200}")
        expect(page.get_by_role("button", name="Rematch")).to_be_in_viewport(ratio=1)
        page.reload()
    page.evaluate("seeds = 100")
    expect(page.get_by_role("button", name="Try Rabbit")).to_be_visible()
    axe(page)

    page.get_by_role("button", name="Try Rabbit").click()
    expect(page.locator(".board")).to_contain_text("Rabbit")
    sitting.task()
    give_up(page)
    lost = points_after((0, "novice", True), (1, "scout", False))
    expect(sitting.dock).to_contain_text(f"Provisional rating: {lost} −{won - lost}")
    page.get_by_role("link", name="New game").click()
    expect(page.locator(".start")).to_contain_text("You and Rabbit")
    expect(page.locator(".start")).to_contain_text(f"Provisional rating: {lost}")


def test_two_devices_merge_into_one_rating_of_the_games_that_count(new_page, site, axe):
    here = [finished(1, "novice"), finished(4, "sifter", jokers=True)]
    there = [finished(2, "scout"), finished(3, "counter", winner=None, resigned=0)]
    unrated = [
        finished(5, "master", helped=True),
        finished(6, "master", origin="deal"),
        finished(7, "master", origin="link"),
        finished(8, "master", "master"),
        finished(9, "guest"),
        finished(10, None),
    ]
    page = new_page(viewport=PHONE, color_scheme="dark")
    card = page.locator(".player-rating")
    bring(page, site, unrated)
    page.goto(f"{site}#/stats")
    expect(card).to_contain_text("and you get a rating")
    bring(page, site, here)
    bring(page, site, there + here)
    page.goto(f"{site}#/stats")
    points = points_after(
        (1, "novice", True), (2, "scout", True), (3, "counter", False), (4, "sifter", True)
    )
    expect(card).to_contain_text(f"{points} provisional")
    expect(card).to_contain_text("Squirrel is a good opponent")
    card.get_by_text("Game by game").click()
    expect(card.get_by_role("term")).to_contain_text(
        ["Won against Hedgehog", "Lost against Squirrel", "Won against Rabbit", "Sparrow"]
    )
    axe(page)

    page.goto(f"{site}#/play/new")
    page.get_by_role("button", name="Try Squirrel").press("Enter")
    expect(page.locator(".start")).to_contain_text("You and Squirrel")
    expect(page.get_by_role("button", name="Start the game")).to_be_focused()
    axe(page)
    page.get_by_role("button", name="Add a player").click()
    expect(page.locator(".rating-line")).to_have_count(0)


def test_rated_games_are_found_behind_many_that_do_not_count(page, site):
    coached = [finished(number, "novice", helped=True) for number in range(2, 260)]
    bring(page, site, [finished(1, "reader"), *coached])
    page.goto(f"{site}#/stats")
    expect(page.locator(".player-rating strong")).to_have_text(
        str(points_after((1, "reader", True)))
    )


def test_the_daily_page_does_without_the_other_portraits(new_page, site):
    page, fetched = new_page(python="off"), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{site}#/daily/2027-01-01/mystery")
    expect(page.locator(".portrait path").first).to_be_visible()
    assert not any("more-portraits" in url for url in fetched)
    page.goto(f"{site}#/play/new")
    expect(page.locator("label", has_text="Hedgehog").locator("path").first).to_be_visible()
    assert any("more-portraits" in url for url in fetched)
