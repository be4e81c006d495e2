"""A benchmark fails when it misses a budget."""

import pytest

from benchmarks import solver
from benchmarks.budgets import Budget, enforce


def test_only_the_budgets_that_are_missed_are_named():
    met = Budget("the download", 100, 100, "kB")
    enforce([met])
    with pytest.raises(SystemExit) as failure:
        enforce([met, Budget("a hint", 100.5, 100, "ms")])
    assert failure.value.code == "Over budget: a hint is 100.5 ms, and may be 100 ms."


def test_a_single_slow_answer_fails_the_solver_s_benchmark(monkeypatch):
    times = iter([16.0])
    monkeypatch.setattr(solver, "milliseconds", lambda position: next(times, 0.01))
    monkeypatch.setattr("sys.argv", ["solver", "--games", "1"])
    with pytest.raises(SystemExit, match="the worst time for 2 players is 16 ms"):
        solver.main()
