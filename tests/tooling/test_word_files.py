"""Each page gets the words that its code spells out."""

import json

from tools.site.word_files import word_files


def test_a_key_goes_with_each_page_that_names_it_or_else_with_the_first_screen():
    keys = ["app.name", "play.say.hit", "play.say.miss", "play.start", "rules.aim", "from.data"]
    files = word_files(
        {"en": dict.fromkeys(keys, "text")},
        first='t("app.name")',
        pages={
            "play": 't("app.name");t(`play.say.${how}`);t(a?"play.start":"rules.aim")',
            "learn": 't("rules.aim")',
        },
    )
    assert {name: list(json.loads(text)) for name, text in files.items()} == {
        "words/en/first.json": ["app.name", "from.data"],
        "words/en/play.json": ["play.say.hit", "play.say.miss", "play.start", "rules.aim"],
        "words/en/learn.json": ["rules.aim"],
    }
