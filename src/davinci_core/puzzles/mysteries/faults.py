"""Why a mystery is unfit to ship. All that is true of it comes from plain enumeration."""

from collections import Counter
from collections.abc import Iterator

from davinci_core.puzzles.mysteries.scoring import Measures
from davinci_core.puzzles.mysteries.solving import Solver, plain_doubt
from davinci_core.puzzles.mysteries.unfolding import Unfolding
from davinci_core.puzzles.mysteries.verifying import Verifier
from davinci_core.puzzles.mysteries.week import FEWEST_KINDS, FEWEST_WAVES, LARGEST_WAVE, Standard
from davinci_core.reasoning import Technique
from davinci_core.rules.clues import KNOWLEDGE_KINDS
from davinci_core.rules.tiles import Address
from davinci_core.words import Message


def mystery_faults(unfolding: Unfolding, standard: Standard | None = None) -> Iterator[Message]:
    """With a `standard`, a sound mystery must also be fit to be that day's."""
    hints: list[Solver] = []
    faults = list(_unsoundness(unfolding, hints))
    yield from faults
    if standard and not faults:
        if unfolding.mystery.title is None:
            yield Message("mystery.check.title")
        for name in Measures(unfolding, hints).shortfalls(standard):
            yield Message(f"mystery.check.{name}")


def _unsoundness(unfolding: Unfolding, hints: list[Solver]) -> Iterator[Message]:
    """Adds the solver of each hint that it checks to `hints`."""
    mystery, verifier = unfolding.mystery, Verifier(unfolding.mystery)
    if settled := verifier.certain(frozenset()):
        yield Message("mystery.check.settled", tiles=list(map(str, settled)))
    lying = Counter(under for under, _ in mystery.clues)
    if lying.pop(None, 0) not in (1, 2) or max(lying.values(), default=1) > 1:
        yield Message("mystery.check.start")
    if any(True for _ in verifier.dead_ends()):
        yield Message("mystery.check.dead_end")
        return
    waves = verifier.waves()
    if waves != unfolding.waves:
        yield Message("check.disagree")
    if len(waves) < FEWEST_WAVES or max(map(len, waves)) > LARGEST_WAVE:
        yield Message("mystery.check.waves")
    if len({clue.kind for _, clue in mystery.clues}) < FEWEST_KINDS:
        yield Message("mystery.check.kinds")
    for index, (_, clue) in enumerate(mystery.clues):
        if sum(map(len, verifier.waves(without=index))) == len(mystery.position.hidden()):
            yield Message("mystery.check.idle", clue=str(clue))
        if clue.kind in KNOWLEDGE_KINDS and not plain_doubt(unfolding.arrangements, clue):
            yield Message("mystery.check.not_plain", clue=str(clue))
    yield from _proof_faults(unfolding, verifier, hints)


def _proof_faults(
    unfolding: Unfolding, verifier: Verifier, hints: list[Solver]
) -> Iterator[Message]:
    """The hints must lead to the end without counting, and cross out nothing that is possible."""
    up: dict[Address, int] = {}
    while step := (solver := Solver(unfolding, dict(up))).next_step():
        hints.append(solver)
        if step.technique is Technique.COUNT or step.address is None or step.value is None:
            yield Message("check.beyond_techniques")
            return
        stage = frozenset(unfolding.mystery.open_indexes(up))
        for at, _, _, left in (b.strip for b in step.beats if b.strip and not b.supposed):
            if not verifier.numbers(stage, at) <= set(left):
                yield Message("check.disagree")
                return
        up[step.address] = step.value
