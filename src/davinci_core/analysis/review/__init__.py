"""The review: every decision is graded by the winning chance that it gave up."""

from davinci_core.analysis.review.grades import Grade, Judged, Topic, judge, judge_event, judge_game
from davinci_core.analysis.review.performance import (
    Focus,
    Performance,
    focus,
    performance,
    worst_faults,
)
from davinci_core.analysis.review.reasons import Reason, explain

__all__ = [
    "Focus",
    "Grade",
    "Judged",
    "Performance",
    "Reason",
    "Topic",
    "explain",
    "focus",
    "judge",
    "judge_event",
    "judge_game",
    "performance",
    "worst_faults",
]
