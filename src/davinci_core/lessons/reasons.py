"""A step's hints and refusals as proofs, in the method that its lesson teaches."""

from davinci_core.lessons.scene import Scene
from davinci_core.puzzles.mysteries.solving import Solver
from davinci_core.reasoning import Step, Technique, proof, refutation
from davinci_core.reasoning.explain import explain
from davinci_core.reasoning.notes import Notes, mask_of
from davinci_core.reasoning.search import Search
from davinci_core.reasoning.techniques.one_left import Look
from davinci_core.rules.tiles import Address

PLAIN = frozenset({Technique.ORDER, Technique.SEEN, Technique.MISSES, Technique.ONE_LEFT})
"""These only apply the rules to one tile, so any lesson may use them."""


def why_not(scene: Scene, address: Address, value: int) -> list[Step]:
    """The proof against a value. Empty if only trust in the players speaks against it."""
    if scene.unfolding:
        return Solver(scene.unfolding, scene.up, scene.techniques).why_not(address, value)
    position = scene.position.with_values(scene.supposed)
    return refutation(position, address, value, scene.techniques, scene.new_letters()) or []


def worked_out(scene: Scene, address: Address) -> list[Step]:
    """The proof that narrows a tile down to what it can be. Empty if there is none."""
    if scene.trust:
        return []
    notes, letters = Notes.of(scene.believed), scene.new_letters()
    cell = notes.layout.cells[address]
    left = mask_of(scene.colour(address), scene.values(address))
    if left == notes.marks[cell]:
        return []
    if left == notes.fitting(cell):
        return [Look(cell).explain(notes, letters)]
    search = Search(scene.techniques)
    if scene.unfolding:
        search = Solver(scene.unfolding, scene.up, scene.techniques).search
    if plan := search.prove(notes, lambda ahead: ahead.marks[cell] == left):
        return explain(notes, plan, letters)
    return proof(scene.position, address, letters) or []
