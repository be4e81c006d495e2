"""The import reader takes a re-saved file as it was, and refuses a mangled one with a reason."""

import base64
import json
from random import Random

import pytest

from davinci_core.match.saves import read_save

REASONS = {"empty", "foreign", "encoding", "broken", "newer", "damaged"}
READ_ALL = """async (files) => JSON.stringify(await Promise.all(files.map(async (encoded) => {
    const bytes = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
    const entries = await store.readExport(new Blob([bytes]));
    if (!Array.isArray(entries)) return entries;
    const tally = {};
    for (const [key, record] of entries) store.recount(tally, key, undefined, record);
    const again = await store.readExport(store.writeExport(entries));
    const stable = JSON.stringify(again) === JSON.stringify(entries);
    return { records: Object.fromEntries(entries), tally, stable };
})))"""


@pytest.fixture
def read_all(tab):
    """For each file's bytes: the refusal, or its records, their totals, and whether they come back
    unchanged from an export of their own."""
    return lambda files: json.loads(
        tab.page.evaluate(READ_ALL, [base64.b64encode(file).decode() for file in files])
    )


def by_key(export):
    return {record["key"]: record["value"] for record in export["records"]}


@pytest.mark.parametrize("name", ["export-version-1.json", "export.json"])
def test_an_export_of_version_1_opens_and_nothing_in_it_is_lost(tab, released, name):
    text = (released / name).read_text(encoding="ascii")
    tab.import_text(text)
    tab.reload()
    old, new = by_key(json.loads(text)), by_key(json.loads(tab.export_text()))
    assert new.keys() == old.keys()
    for key, record in old.items():
        assert new[key] == (record if record is True else new[key] | record), key


def test_the_core_opens_every_game_in_the_sample(sample):
    games = [record for key, record in by_key(sample).items() if key.startswith("finished/")]
    assert [read_save(game["save"]).game.record for game in games] == [g["record"] for g in games]
    assert read_save(by_key(sample)["game/game-7"]["save"]).step == 7


def test_importing_twice_counts_nothing_twice(tab, sample):
    tab.import_text(json.dumps(sample))
    once = tab.readTally()
    tab.import_text(json.dumps(sample | {"records": sample["records"] * 2}))
    assert tab.readTally() == once
    assert once["games"] == 6


def test_a_fault_in_the_last_record_keeps_out_the_first(tab, sample):
    bad = {"key": "lesson/ties", "value": {"step": -1, "done": True, "touched": 0}}
    refusal = tab.import_text(json.dumps(sample | {"records": [*sample["records"], bad]}))
    assert refusal == {"refused": "damaged", "place": "lesson/ties: step"}
    assert json.loads(tab.export_text())["records"] == []


def resaved(sample):
    text = json.dumps(sample, indent=2, ensure_ascii=False, sort_keys=True)
    assert "Zoë" in text
    return text


def test_a_resaved_file_reads_the_same(read_all, sample):
    forms = [("", "utf-8"), ("\n", "utf-8")]
    forms += [("\ufeff", encoding) for encoding in ("utf-8", "utf-16-le", "utf-16-be")]
    files = [
        (start + resaved(sample)).replace("\n", line_end).encode(encoding)
        for start, encoding in forms
        for line_end in ("\n", "\r\n", "\r")
    ]
    clean, *others = read_all([json.dumps(sample).encode("ascii"), *files])
    assert clean["records"]["settings/player"]["setup"]["seats"][0]["name"] == "Zoë"
    assert others == [clean] * len(files)


def test_a_refusal_names_its_cause(read_all, sample):
    ours = b'{"format": "davinci-code-progress", '
    reasons = {
        b"": "empty",
        b"\xef\xbb\xbf \r\n": "empty",
        b"\x89PNG\r\n\x1a\n": "foreign",
        b"null": "foreign",
        b'{"version": 1, "records": []}': "foreign",
        ours + b'"version": 1, "rec': "broken",
        ours + b'"version": 999, "other": 0}': "newer",
        ours + b'"version": 1}': "damaged",
        ours + b'"version": 0, "records": []}': "damaged",
        ours + b'"version": 1, "records": [{"key": "toString/1"}]}': "damaged",
        resaved(sample).encode("cp1252"): "encoding",
        resaved(sample).encode("utf-16-le"): "encoding",
        resaved(sample).encode("utf-16-be"): "encoding",
    }
    assert [result.get("refused") for result in read_all(reasons)] == list(reasons.values())


def test_a_file_past_the_limit_is_refused_unread(tab):
    assert tab.readExport({"size": 200_000_001}) == {"refused": "tooLarge"}


def assert_refused_or_usable(results):
    assert {"refused" in result for result in results} == {True, False}
    for result in results:
        if "refused" in result:
            assert result["refused"] in REASONS
            assert result["refused"] != "damaged" or 0 < len(result["place"]) < 200
        else:
            assert all(isinstance(total, int) and total > 0 for total in result["tally"].values())
            assert result["stable"]


def test_mangled_bytes_are_refused_or_usable(read_all, sample):
    dice, files = Random(1), []
    for _ in range(120):
        file = json.dumps(sample).encode(dice.choice(["utf-8", "utf-16"]))
        start = dice.randrange(len(file))
        end = start + dice.randrange(dice.choice([4, len(file)]))
        files.append(file[:start] + dice.randbytes(dice.randrange(5)) + file[end:])
    assert_refused_or_usable(read_all(files))


def paths(value, path=()):
    parts = enumerate(value) if isinstance(value, list) else value.items()
    for name, part in parts:
        yield (*path, name)
        if isinstance(part, list | dict):
            yield from paths(part, (*path, name))


ODD_TEXTS = ["", "__proto__", "constructor", "2027-02-30", "<img src=x>", "\ud800", "x" * 70_000]
ODD_VALUES = [None, True, False, -1, 0, 0.5, 4, 2**63, 1e308, [], {}, *ODD_TEXTS]


def odd_value(dice):
    value = dice.choice(ODD_VALUES)
    return dice.choice([value, value, [value], {dice.choice(ODD_TEXTS): value}])


def test_mangled_fields_are_refused_or_usable(read_all, sample):
    dice, files = Random(1), []
    for *way, name in dice.sample(list(paths(sample)), 120):
        mangled = parent = json.loads(json.dumps(sample))
        for step in way:
            parent = parent[step]
        if dice.randrange(4):
            parent[name] = odd_value(dice)
        else:
            del parent[name]
        files.append(json.dumps(mangled).encode())
    assert_refused_or_usable(read_all(files))
