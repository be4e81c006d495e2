"""Writes merge, survive a reload and a second tab, and go on without storage."""

import itertools
import json
from datetime import UTC, date, datetime, timedelta

import pytest

SEATS = [{"name": "", "bot": None}, {"name": "", "bot": "novice"}]


def game(id_, step=0, **more):
    plain = {"started": 1, "save": f"{id_} at {step}", "marks": {}, "helped": False}
    return {"id": id_, "step": step, "guided": False, **plain, **more}


def finished(id_, time, **more):
    plain = {"seats": SEATS, "jokers": False, "winner": 0, "resigned": None, "helped": False}
    return {"id": id_, "finished": time, "record": f"record {id_}", "save": "s", **plain, **more}


def puzzle(**more):
    blank = {"entries": {}, "marks": {}, "seconds": 0, "mistakes": 0, "hints": 0, "helpedWith": {}}
    blank |= {"hinted": {}, "history": {}, "dimmed": {}}
    return {"kind": "crack", "level": "easy", "solvedOn": None, **blank, **more}


def test_a_write_survives_a_reload_in_the_same_instant(tab):
    with tab.page.expect_navigation():
        tab.page.evaluate(
            """([game, puzzle]) => {
                // An endless transaction stands for a database that is slower than the reload.
                store.transact(async (busy) => { for (;;) await store.get(busy, "lesson/x"); });
                store.changeSettings({ theme: "dark" });
                store.saveGame(game);
                store.savePuzzle("ties/1", puzzle);
                store.saveLesson("sorting", { step: 2, done: false });
                setTimeout(() => location.reload());
            }""",
            [game("a", 3), puzzle(entries={"b2": 4})],
        )
    tab.openStore()
    assert tab.value("settings")["theme"] == "dark"
    assert tab.value("currentGame")["step"] == 3
    assert tab.loadPuzzle("ties/1")["entries"] == {"b2": 4}
    assert tab.loadLesson("sorting")["step"] == 2
    assert not tab.page.evaluate("Object.keys(localStorage).some((n) => n.startsWith(store.NAME))")


def test_two_tabs_keep_each_others_entries_in_one_puzzle(tab):
    tab.savePuzzle("ties/1", puzzle(entries={"a1": 0, "a2": 1}))
    other = tab.another()
    other.loadPuzzle("ties/1")
    tab.savePuzzle("ties/1", puzzle(entries={"a1": 0, "b1": 5}, hints=1))
    other.savePuzzle("ties/1", puzzle(entries={"a1": 0, "a2": 1}, marks={"b2": [6, 7]}))
    merged = tab.loadPuzzle("ties/1")
    assert merged["entries"] == {"a1": 0, "b1": 5}
    assert (merged["marks"], merged["hints"]) == ({"b2": [6, 7]}, 1)


def test_the_first_solution_stands(tab):
    tab.savePuzzle("ties/1", puzzle(solvedOn="2027-03-14", seconds=90, hints=2))
    tab.savePuzzle("ties/1", puzzle())
    tab.savePuzzle("ties/1", puzzle(solvedOn="2027-03-14", seconds=5))
    kept = tab.loadPuzzle("ties/1")
    assert (kept["solvedOn"], kept["seconds"], kept["hints"]) == ("2027-03-14", 90, 2)
    assert tab.readTally()["solved/easy"] == 1


def test_a_month_or_a_pack_loads_without_its_neighbours(tab):
    for id_ in ("2027-02-28/easy", "2027-03-01/easy", "2027-03-31/hard", "ties/1", "ties-2/1"):
        tab.savePuzzle(id_, puzzle())
    assert list(tab.loadPuzzles("2027-03")) == ["2027-03-01/easy", "2027-03-31/hard"]
    assert list(tab.loadPuzzles("ties/")) == ["ties/1"]


def test_the_further_copy_of_a_game_wins_and_other_tabs_follow(tab):
    tab.saveGame(game("a", 1))
    other = tab.another()
    tab.saveGame(game("a", 5))
    other.page.wait_for_function("store.currentGame.value.step === 5")
    other.saveGame(game("a", 2, helped=True))
    tab.reload()
    current = tab.value("currentGame")
    assert (current["save"], current["helped"]) == ("a at 5", True)


def test_a_game_started_in_another_tab_waits_its_turn(tab):
    tab.saveGame(game("a"))
    other = tab.another()
    other.saveGame(game("b"))
    other.changeSettings({"speed": "fast"})
    tab.page.wait_for_function("store.settings.value.speed === 'fast'")
    assert tab.value("currentGame")["id"] == "a"
    tab.reload()
    assert tab.value("currentGame")["id"] == "b"
    tab.closeGame("b")
    assert tab.value("currentGame")["id"] == "a"


def test_games_under_way_are_listed_and_keep_their_place_and_pause(tab):
    for id_ in "abc":
        tab.saveGame(game(id_, paused=id_ == "a"))
    tab.recordGame(finished("c", 1))
    assert [game["id"] for game in tab.value("gamesUnderWay")] == ["b", "a"]
    tab.openGame("a")
    tab.reload()
    listed = [(game["id"], game["paused"]) for game in tab.value("gamesUnderWay")]
    assert listed == [("a", True), ("b", False)]


def test_a_lesson_can_be_taken_again_but_a_stale_tab_cannot_set_it_back(tab):
    other = tab.another()
    tab.saveLesson("order", {"step": 0, "done": True})
    other.saveLesson("order", {"step": 3, "done": False})
    assert tab.loadLesson("order")["step"] == 0
    tab.saveLesson("order", {"step": 1, "done": True})
    assert other.loadLesson("order")["step"] == 1


def test_a_read_that_fails_leaves_what_was_known(tab):
    tab.saveGame(game("a"))
    tab.changeSettings({"theme": "dark"})
    tab.savePuzzle("2027-03-14/easy", puzzle(solvedOn="2027-03-14"))
    tab.page.evaluate("""async () => {
        IDBDatabase.prototype.transaction = () => { throw new DOMException("", "UnknownError"); };
        await store.openStore();
    }""")
    assert tab.value("saving") is False
    assert (tab.value("currentGame")["id"], tab.value("settings")["theme"]) == ("a", "dark")
    assert tab.value("streak")["best"] == 1
    assert tab.exportProgress()["whole"] is False


def test_a_note_of_a_newer_release_is_left_for_it(tab):
    name = tab.page.evaluate("`${store.NAME} ${store.VERSION + 1} x lesson/x`")
    tab.page.evaluate("(name) => localStorage.setItem(name, 'later')", name)
    tab.reload()
    assert tab.page.evaluate("(name) => localStorage.getItem(name)", name) == "later"
    assert tab.value("setAside") == 0


def test_an_import_does_not_bring_back_a_closed_game(tab):
    tab.saveGame(game("a"))
    exported = tab.export_text()
    tab.closeGame("a")
    assert tab.import_text(exported)["underWay"] == 1
    tab.reload()
    assert tab.value("currentGame") is None


def test_a_game_that_the_core_refuses_can_be_set_aside(tab):
    tab.saveGame(game("a"))
    tab.setGameAside("a")
    tab.reload()
    assert (tab.value("currentGame"), tab.value("setAside")) == (None, 1)


def test_a_change_wins_although_the_clock_was_set_back(tab):
    tab.set_clock(datetime(2030, 1, 1, tzinfo=UTC))
    tab.changeSettings({"theme": "dark"})
    tab.saveGame(game("a", marks={"b1": [9]}))
    tab.savePuzzle("ties/1", puzzle(entries={"a1": 9}))
    tab.reload(datetime(2027, 1, 1, tzinfo=UTC))
    tab.loadPuzzle("ties/1")
    tab.savePuzzle("ties/1", puzzle(entries={"a1": 1}))
    tab.changeSettings({"theme": "light"})
    tab.saveGame(game("a", marks={"b1": [1]}))
    tab.reload()
    assert tab.value("settings")["theme"] == "light"
    assert tab.value("currentGame")["marks"] == {"b1": [1]}
    assert tab.loadPuzzle("ties/1")["entries"] == {"a1": 1}


@pytest.mark.parametrize("before", ["", "delete window.indexedDB"], ids=["stored", "in memory"])
def test_finished_games_count_once_and_are_listed_in_pages(new_tab, before):
    tab = new_tab(before)
    for id_, time in [("a", 1), ("b", 2), ("c", 2), ("d", 2), ("e", 3)]:
        tab.recordGame(finished(id_, time))
    tab.noteAccuracy("a", [0.75, None])
    tab.recordGame(finished("a", 9))
    first = tab.pastGames(2)
    second = tab.pastGames(9, first[-1])
    assert [game["id"] for game in first + second] == list("edcba")
    assert tab.findGame("record a")["winAccuracy"] == [0.75, None]
    assert tab.findGame("record z") is None
    assert tab.readTally() == {
        "games": 5,
        "won": 5,
        "won/novice": 5,
        "graded/1970-01": 1,
        "winPermille/1970-01": 750,
    }


def test_the_streak_counts_dailies_solved_within_a_day_of_their_date(tab):
    # Half past midnight on the 29th, Amsterdam time, the night after the clocks went forward.
    tab.set_clock(datetime(2027, 3, 28, 22, 30, tzinfo=UTC))
    for day, solved_on in {20: 20, 21: 22, 22: 21, 23: 23, 24: 22, 26: 28, 27: 27, 28: 28}.items():
        tab.savePuzzle(f"2027-03-{day}/easy", puzzle(solvedOn=f"2027-03-{solved_on}"))
    tab.savePuzzle("ties/1", puzzle(solvedOn="2027-03-29"))
    assert tab.value("streak") == {"current": 2, "best": 4, "keptToday": False}
    tab.savePuzzle("2027-03-29/any-new-level", puzzle(solvedOn="2027-03-29"))
    assert tab.value("streak") == {"current": 3, "best": 4, "keptToday": True}
    tab.reload(datetime(2027, 3, 30, 22, 30, tzinfo=UTC))
    assert tab.value("streak") == {"current": 0, "best": 4, "keptToday": False}


def test_forty_days_of_all_four_dailies_are_a_streak_of_forty(tab):
    days = [date(2028, 2, 1) + timedelta(day) for day in range(40)]
    records = [
        {"key": f"puzzle/{day}/{level}", "value": puzzle(solvedOn=str(day), changed={})}
        for day in days
        for level in ("easy", "medium", "hard", "table")
    ]
    tab.import_text(
        json.dumps({"format": "davinci-code-progress", "version": 1, "records": records})
    )
    tab.reload(datetime(2028, 3, 11, 12, tzinfo=UTC))
    assert tab.value("streak") == {"current": 40, "best": 40, "keptToday": True}


def test_the_order_of_merging_and_a_repeat_do_not_matter(tab):
    copies = [
        puzzle(entries={"a1": 1, "a2": 2}, changed={"a1": 1, "a2": 5}, seconds=9),
        puzzle(entries={"a1": 3}, changed={"a1": 2, "a2": 4}, helpedWith={"order": 2}),
        puzzle(marks={"a1": [4]}, changed={"a1": 3, "b1": 1}, helpedWith={"order": 1}),
    ]
    copies[0] |= {"hinted": {"a1": 1}, "history": {"a1": "hint", "a2": "clean"}}
    copies[1] |= {"hinted": {"a1": 3, "a2": 1}, "history": {"a1": "slip", "a2": "slip"}}
    for first, *rest in itertools.permutations(copies):
        merged = first
        for copy in [*rest, first]:
            merged = tab.merge("puzzle/x", merged, copy)
        assert merged == puzzle(
            entries={"a2": 2},
            marks={"a1": [4]},
            changed={"a1": 3, "a2": 5, "b1": 1},
            seconds=9,
            helpedWith={"order": 2},
            hinted={"a1": 3, "a2": 1},
            history={"a1": "hint", "a2": "slip"},
        )


def test_copies_of_the_site_in_other_folders_keep_their_own_data(tab):
    neighbour = tab.another(tab.page.url + "fork/")
    neighbour.changeSettings({"theme": "light"})
    tab.changeSettings({"theme": "dark"})
    assert tab.another(tab.page.url + "index.html?x#/stats").value("settings")["theme"] == "dark"
    tab.erase()
    neighbour.reload()
    assert neighbour.value("settings")["theme"] == "light"


def test_progress_is_kept_in_a_page_opened_from_a_disk(new_tab, blank_files, tmp_path):
    for name, content in blank_files.items():
        (tmp_path / name).write_bytes(content)
    tab = new_tab(address=(tmp_path / "index.html").as_uri())
    tab.saveGame(game("a", 3))
    tab.reload()
    assert (tab.value("saving"), tab.value("currentGame")["step"]) == (True, 3)
    assert "game/a" in tab.export_text()


def test_damage_is_set_aside_whole_and_the_rest_still_counts(tab, tamper):
    for number in (1, 2):
        tab.savePuzzle(f"ties/{number}", puzzle(solvedOn="2027-03-14"))
    tamper(tab.page, "records", "puzzle/ties/1", {"seconds": "many"})
    tab.savePuzzle("ties/1", puzzle(entries={"a1": 1}))
    assert tab.readTally()["solved/easy"] == 1
    tamper(tab.page, "totals", tab.page.evaluate("store.TALLY"), "nonsense")
    tab.page.evaluate("localStorage.setItem(`${store.NAME} 1 x lesson/x`, '[{')")
    tab.reload()
    assert tab.readTally()["solved/easy"] == 1
    with tab.page.expect_download() as download:
        tab.downloadSetAside()
    set_aside = json.loads(download.value.path().read_text(encoding="utf-8"))["setAside"]
    assert [entry["found"] for entry in set_aside] == [{"seconds": "many"}, "[{"]


FULL = """
    const put = IDBObjectStore.prototype.put;
    window.room = Infinity;
    IDBObjectStore.prototype.put = function (...given) {
        if (--window.room < 0) throw new DOMException("Full", "QuotaExceededError");
        return put.apply(this, given);
    };
"""


def test_what_a_full_disk_refused_is_stored_once_there_is_room(new_tab):
    tab = new_tab(FULL + "Storage.prototype.setItem = () => { throw new Error('Full'); };")
    tab.page.evaluate("room = 0")
    tab.savePuzzle("ties/1", puzzle(solvedOn="2027-03-14"))
    assert tab.value("saving") is False
    assert tab.readTally()["solved/easy"] == 1
    assert "puzzle/ties/1" in tab.export_text()
    tab.page.evaluate("room = Infinity")
    tab.changeSettings({"theme": "dark"})
    assert tab.value("saving") is True
    tab.reload()
    assert tab.readTally()["solved/easy"] == 1


def test_an_import_that_runs_out_of_room_changes_nothing(new_tab, sample):
    tab = new_tab(FULL)
    tab.page.evaluate("room = 3")
    assert tab.import_text(json.dumps(sample)) == {"refused": "noRoom"}
    assert json.loads(tab.export_text())["records"] == []


def test_a_long_import_that_runs_out_of_room_says_so_and_can_be_finished(new_tab, sample):
    solved = puzzle(solvedOn="2027-03-14", changed={})
    records = [{"key": f"puzzle/ties/{number}", "value": solved} for number in range(250)]
    file = json.dumps(sample | {"records": records})
    tab = new_tab(FULL)
    tab.page.evaluate("room = 220")
    assert tab.import_text(file) == {"refused": "partly"}
    tab.page.evaluate("room = Infinity")
    assert tab.import_text(file)["puzzles"] == tab.readTally()["solved/easy"] == 250


def test_a_database_that_never_answers_is_done_without(new_page, blank_site):
    page = new_page()
    page.clock.install()
    page.goto(blank_site)
    page.evaluate("""() => {
        const request = indexedDB.open("another");
        request.addEventListener = () => {};
        indexedDB.open = () => request;
        window.opening = store.openStore();
    }""")
    page.clock.fast_forward(5000)
    assert page.evaluate("opening.then(() => store.saving.value)") is False
    page.evaluate("store.saveLesson('sorting', { step: 1, done: true })")
    assert page.evaluate("store.loadLesson('sorting')")["done"] is True
