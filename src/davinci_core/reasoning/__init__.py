"""Reasoning as people do it: named techniques, and proofs as data. See `docs/reasoning.md`."""

from davinci_core.reasoning.beats import Beat
from davinci_core.reasoning.clashing import Clash, clash
from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.proofs import next_step, proof, walk_through
from davinci_core.reasoning.refuting import refutation, refute_entries
from davinci_core.reasoning.step import Step
from davinci_core.reasoning.techniques import Technique

__all__ = [
    "Beat",
    "Clash",
    "Letters",
    "Step",
    "Technique",
    "clash",
    "next_step",
    "proof",
    "refutation",
    "refute_entries",
    "walk_through",
]
