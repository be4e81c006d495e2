"""The import reader takes a re-saved file as it was, and refuses a mangled one with a reason."""

import base64
import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from davinci_core.match.saves import read_save

REASONS = {"empty", "foreign", "broken", "newer", "damaged"}
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=120)


@pytest.fixture(scope="module")
def read(shared_tab):
    """Gives the records of a file's bytes by key, or the refusal."""
    script = """async (encoded) => {
        const bytes = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
        const result = await store.readExport(new Blob([bytes]));
        return JSON.stringify(Array.isArray(result) ? Object.fromEntries(result) : result);
    }"""
    return lambda file: json.loads(
        shared_tab.page.evaluate(script, base64.b64encode(file).decode())
    )


def by_key(export):
    return {record["key"]: record["value"] for record in export["records"]}


def test_the_sample_of_version_1_opens_and_nothing_in_it_is_lost(tab, sample, sample_path):
    """The sample stands for the files that players keep. Never change it; add one a version."""
    contents = tab.import_text(sample_path.read_text(encoding="ascii"))
    assert contents == {"puzzles": 9, "games": 7, "lessons": 1}
    tab.reload()
    assert by_key(json.loads(tab.export_text())) == by_key(sample)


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


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_resaved_file_reads_the_same(read, sample, line_end):
    text = json.dumps(sample, indent=2, ensure_ascii=False, sort_keys=True).replace("\n", line_end)
    assert "Zoë" in text
    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        for start in ("", "\ufeff", line_end):
            assert read((start + text).encode(encoding)) == by_key(sample), (encoding, start)
    assert read(text.encode("cp1252")) == by_key(sample)


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n", "foreign"),
        (b"null", "foreign"),
        (b'{"version": 1, "records": []}', "foreign"),
        (b'{"format": "davinci-code-progress", "version": 1, "rec', "broken"),
        (b'{"format": "davinci-code-progress", "version": 2, "other": 0}', "newer"),
        (b'{"format": "davinci-code-progress", "version": 1}', "damaged"),
        (
            b'{"format":"davinci-code-progress","version":1,"records":[{"key":"toString/1"}]}',
            "damaged",
        ),
    ],
)
def test_a_refusal_names_its_cause(read, file, reason):
    assert read(file)["refused"] == reason


def test_a_file_past_the_limit_is_refused_unread(shared_tab):
    refusal = shared_tab.page.evaluate("store.readExport({ size: 200_000_001 })")
    assert refusal == {"refused": "tooLarge"}


def assert_refused_or_usable(read, shared_tab, file):
    result = read(file)
    if "refused" in result:
        assert result["refused"] in REASONS
        assert result["refused"] != "damaged" or 0 < len(result["place"]) < 200
        return
    # What is let in can be counted, and comes back unchanged from an export of its own.
    totals, exported = shared_tab.page.evaluate(
        """async (text) => {
            const entries = Object.entries(JSON.parse(text));
            const tally = {};
            for (const [key, record] of entries) store.recount(tally, key, undefined, record);
            return [Object.values(tally), await store.writeExport(entries).text()];
        }""",
        json.dumps(result),
    )
    assert all(isinstance(total, int) and total > 0 for total in totals)
    assert read(exported.encode("ascii")) == result


@seeded
@given(data=st.data())
def test_mangled_bytes_are_refused_or_usable(read, shared_tab, sample, data):
    file = json.dumps(sample).encode(data.draw(st.sampled_from(["utf-8", "utf-16"])))
    start = data.draw(st.integers(0, len(file)))
    end = start + data.draw(st.integers(0, 3) | st.integers(0, len(file)))
    mangled = file[:start] + data.draw(st.binary(max_size=4)) + file[end:]
    assert_refused_or_usable(read, shared_tab, mangled)


def paths(value, path=()):
    parts = enumerate(value) if isinstance(value, list) else value.items()
    for name, part in parts:
        yield (*path, name)
        if isinstance(part, list | dict):
            yield from paths(part, (*path, name))


odd_text = st.sampled_from(["__proto__", "constructor", "2027-02-30", "<img src=x>", "x" * 70_000])
odd_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text() | odd_text,
    lambda parts: st.lists(parts, max_size=3) | st.dictionaries(odd_text | st.text(), parts),
    max_leaves=4,
)


@seeded
@given(data=st.data())
def test_mangled_fields_are_refused_or_usable(read, shared_tab, sample, data):
    mangled = parent = copy.deepcopy(sample)
    *way, name = data.draw(st.sampled_from(list(paths(sample))))
    for step in way:
        parent = parent[step]
    if data.draw(st.integers(0, 3)):
        parent[name] = data.draw(odd_values)
    else:
        del parent[name]
    assert_refused_or_usable(read, shared_tab, json.dumps(mangled).encode())
