"""`decision`: a game so far, and a few moves. Choose the one that wins most games.

The answer is the one kind that isn't computed: it took thousands of play-outs to find, so the
puzzle's text carries their results. tools/content/decision_packs.py plays them.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from random import Random
from typing import Self, TypedDict

from davinci_core.counting import count
from davinci_core.errors import DavinciError
from davinci_core.puzzles.decisions.decision import CLEAR, Decision, refusal
from davinci_core.puzzles.decisions.options import letters_for, option_label
from davinci_core.puzzles.decisions.reasons import TOPICS, Reasons, reasons_for, said
from davinci_core.puzzles.hints import Hint
from davinci_core.puzzles.mirroring import mirrored_decision
from davinci_core.puzzles.puzzle import (
    PRACTICE_WORK,
    AnswerRules,
    Entries,
    Outcome,
    Pencilled,
    Puzzle,
    Seating,
    Verdict,
)
from davinci_core.reasoning import Letters, Step, Technique
from davinci_core.reasoning.beats import Beat
from davinci_core.reasoning.step import step_of
from davinci_core.rules.tiles import Address
from davinci_core.words import Message, Words

OPTION = "option"
"""The name of the one entry: an option's place in the list, from 0."""
MOST_WAYS = 500
"""Of filling the rival's row, since the reasons go through them all."""


class OptionResult(TypedDict):
    won: float
    """Its share of the play-outs."""
    facts: str


class DecisionAnswer(TypedDict):
    results: list[OptionResult]
    idea: str
    """Empty if the facts show none."""
    method: str
    hint: str


@dataclass(frozen=True)
class DecisionPuzzle(Puzzle):
    decision: Decision

    kind = "decision"
    rules = AnswerRules(every_tile=False, at_once=True, turns_up=False)
    levels = ()
    details_shape = DecisionAnswer

    @classmethod
    def of(cls, decision: Decision) -> Self:
        return cls(decision.view.position, decision)

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls.of(Decision.parse(text))

    @property
    def text(self) -> str:
        return str(self.decision)

    @property
    def identity(self) -> Hashable:
        return self.decision.view.record

    @property
    def level(self) -> str:
        return "table"

    @property
    def seating(self) -> Seating:
        table = self.decision.view.table
        return Seating(len(table.rows), table.turn)

    @property
    def letters(self) -> dict[Address, str]:
        return letters_for(self.decision.moves)

    @cached_property
    def reasons(self) -> Reasons:
        decision = self.decision
        return reasons_for(decision.view, decision.moves, decision.best.move)

    def listed(self) -> dict[str, object]:
        decision = self.decision
        return super().listed() | {
            "record": decision.view.record,
            "wins": {str(move): wins for move, wins in decision.options},
            "games": decision.games,
        }

    def check(self) -> None:
        table = self.decision.view.table
        if len(table.rows) != 2 or table.jokers:
            raise refusal("duel")
        if table.phase not in TOPICS:
            raise refusal("phase")
        if not (ways := count(self.position)):
            raise DavinciError(Message("puzzle.not.any"))
        if ways > MOST_WAYS:
            raise refusal("too_open", ways=ways, most=MOST_WAYS)
        if not self.decision.is_clear:
            lead, margin = 100 * self.decision.lead, 100 * self.decision.margin
            raise refusal("unclear", lead=lead, needed=CLEAR * margin)

    def pack_faults(self, _practises: Sequence[Technique]) -> Iterator[Message]:
        if self.reasons.idea is None:
            yield refusal("no_idea").message

    def daily_faults(self, _day: date, _level: str) -> Iterator[Message]:
        return self.pack_faults(())

    def judge(self, entries: Entries) -> Verdict:
        options = self.decision.options
        if entries.keys() != {OPTION} or entries[OPTION] not in range(len(options)):
            raise refusal("no_such_option")
        right = options[entries[OPTION]] == self.decision.best
        told = Message("step.sentences", parts=self._told(entries[OPTION]))
        return Verdict("right" if right else "unlikelier", told)

    def outcomes(self) -> Iterator[tuple[str, int, Outcome]]:
        for index, option in enumerate(self.decision.options):
            yield OPTION, index, "right" if option == self.decision.best else "unlikelier"

    def hint(self, _entries: Entries, _marks: Pencilled) -> Hint:
        about = [*self.letters, *self.position.hidden()][0]
        return Hint(about, Technique.COUNT, self.task, self._hint, self.solution())

    def solution(self) -> list[Step]:
        """A step for each option, and one that names the best."""
        decision, idea = self.decision, self.reasons.idea
        best = Message("decision.best", option=self._label(decision.options.index(decision.best)))
        lines = [*map(self._told, range(len(decision.options))), [best, *([idea] if idea else [])]]
        letters = Letters(self.letters)
        beats = (Beat("count", tuple(says), sources=tuple(self.letters)) for says in lines)
        return [step_of(Technique.COUNT, [beat], letters) for beat in beats]

    def details(self, words: Words) -> DecisionAnswer:
        decision, (facts, idea) = self.decision, self.reasons
        return {
            "results": [
                {"won": option.wins / decision.games, "facts": " ".join(map(words.say, own))}
                for option, own in zip(decision.options, facts, strict=True)
            ],
            "idea": words.say(idea) if idea else "",
            "method": words(
                "decision.method",
                games=decision.games,
                lead=round(100 * decision.lead),
                margin=round(100 * decision.margin),
            ),
            "hint": words.say(self._hint),
        }

    @classmethod
    def generate(cls, _level: str, _dice: Random, _work: int = PRACTICE_WORK) -> None:
        """Play-outs take too long for a player to wait for."""

    def mirrored(self) -> Self:
        return self.of(mirrored_decision(self.decision))

    @property
    def _hint(self) -> Message:
        return said(f"hint.{self.decision.view.table.phase}")

    def _label(self, index: int) -> Message:
        return option_label(self.decision.moves[index], self.decision.view.table, self.letters)

    def _told(self, index: int) -> list[Message]:
        won = self.decision.options[index].wins / self.decision.games
        head = Message("decision.option", option=self._label(index), won=won)
        return [head, *self.reasons.facts[index]]
