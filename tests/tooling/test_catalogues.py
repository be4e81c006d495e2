"""A catalogue that does not match English fails the build."""

import json

import pytest

from tools.codegen import catalogues, generate
from tools.programs import BuildError
from tools.site.assemble import build_site

ENGLISH = {"hits": {"one": "One hit", "other": "{count} hits"}, "odds": "{chance:percent}"}
DUTCH = {"hits": "{count} keer raak", "odds": "{chance}", "language.plurals": {"1": "one"}}


def write(locales, **files):
    for name, content in ({"en_game": ENGLISH} | files).items():
        path = locales / f"{name.replace('_', '/')}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))
    return locales


def test_a_language_is_a_folder_and_its_files_are_merged(tmp_path):
    write(tmp_path, nl_game=DUTCH, de_one={"hits": "{count} Treffer"}, de_two={"odds": "{chance}"})
    found = catalogues.load(tmp_path)
    assert list(found) == ["en", "de", "nl"]
    assert found["de"] == {"hits": "{count} Treffer", "odds": "{chance}"}


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"nl_game": {"odds": "{chance}"}}, "hits is not translated"),
        ({"nl_game": DUTCH | {"misses": "mis"}}, "misses does not exist in English"),
        ({"nl_game": DUTCH | {"odds": "{kans}"}}, "odds has the placeholders"),
        ({"nl_game": DUTCH | {"hits": {"one": "raak", "other": "raak"}}}, "hits has the place"),
        ({"nl_game": DUTCH, "nl_more": {"odds": "{chance}"}}, "odds occurs twice"),
        ({"nl_game": '{"odds": "a", "odds": "b"}'}, "odds occurs twice"),
        ({"nl_game": DUTCH | {"odds": 3}}, "odds is neither a text"),
        ({"nl_game": "[]"}, "game.json: a catalogue is an object"),
        ({"nl_game": "{"}, "game.json: not JSON"),
    ],
)
def test_a_fault_is_named(tmp_path, files, complaint):
    with pytest.raises(BuildError, match=complaint):
        catalogues.load(write(tmp_path, **files))


@pytest.mark.parametrize("side", ["CORE", "WEB"])
def test_the_build_checks_both_the_core_and_the_page(tmp_path, monkeypatch, side):
    write(tmp_path / "locales", nl_game={"odds": "{chance}"})
    monkeypatch.setattr(generate, side, tmp_path)
    with pytest.raises(BuildError, match="hits is not translated"):
        build_site()
