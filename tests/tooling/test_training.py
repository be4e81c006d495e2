"""Training the evaluator, on a few games."""

from json import loads

import numpy as np

from benchmarks import train_against_counter, train_evaluator
from benchmarks.training import networks
from benchmarks.training.calibration import EndOfTurn, calibrated
from davinci_core import View
from davinci_core.analysis.evaluator import Evaluation
from davinci_core.analysis.evaluator.features import Exposure, Leak, Progress, Setting
from davinci_core.analysis.evaluator.model import SHIPPED, Model
from davinci_core.analysis.evaluator.network import Network


def test_the_same_seeds_give_the_same_weights_and_they_play(monkeypatch):
    monkeypatch.setattr(train_evaluator, "EXAMPLE_GAMES", 5)
    monkeypatch.setattr(networks, "_STEPS", 30)

    def trained():
        training = train_evaluator.Training(jobs=1)
        training.next_round(2, jobs=1)
        return training.finished_weights(2, jobs=1)

    text = trained()
    assert text == trained()
    weights = loads(text)
    assert weights["duel"]["inputs"].keys() == SHIPPED.weights["duel"]["inputs"].keys()
    view = View.parse("B1 W4 B8 W9 / B? W? B? W?; draw B3")
    assert 0 < Evaluation(view, Model(weights)).best.winning < 1


def test_the_same_seeds_give_the_same_network_against_counter_and_it_plays(monkeypatch):
    monkeypatch.setattr(networks, "_STEPS", 30)
    text = train_against_counter.trained([4], jobs=1)
    assert text == train_against_counter.trained([4], jobs=1)
    view = View.parse("B1 W4 B8 W9 / B? W? B? W?; draw B3")
    assert 0 < Evaluation(view, train_against_counter.model_of(text)).best.winning < 1


def test_a_fitted_network_gives_back_what_it_was_taught(monkeypatch):
    monkeypatch.setattr(networks, "_STEPS", 600)
    groups = (Progress, Exposure, Leak, Setting)
    features = np.random.default_rng(0).random((4000, sum(len(g._fields) for g in groups)))
    targets = 0.2 + 0.6 * features[:, 0]
    weights = networks.fit_network([(np.c_[features, targets], 1.0)], False, 0, 1.0, None)
    network = Network(weights, groups)
    for row, target in zip(features[:20].tolist(), targets, strict=False):
        values = iter(row)
        signal = sum(network.signal(g._make(next(values) for _ in g._fields)) for g in groups)
        assert abs(network.winning(signal) - target) < 0.05


def test_calibration_brings_an_overconfident_network_down_to_its_results():
    view = View.parse("B1 W4 B8 W9 / B? W? B? W?; draw B3; guess b1 0 hit")
    stop = view.table.endings()[0]
    said = Evaluation(view).value(stop).winning
    wins = round(1000 * (said - 0.1))
    ends = [EndOfTurn(False, said, game < wins) for game in range(1000)]
    weights = calibrated(SHIPPED.weights, ends)
    assert abs(Evaluation(view, Model(weights)).value(stop).winning - (said - 0.1)) < 0.01
    assert weights["crowd"] == SHIPPED.weights["crowd"]
