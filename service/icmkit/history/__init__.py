"""Tournament hand histories: read as the poker rooms write them, and reviewed."""

from icmkit.history.hands import Action, Knockout, PlayedHand, Skipped
from icmkit.history.reading import HistoryResult, read
from icmkit.history.reviewing.decisions import HeroDecision, JudgedDecision, NotJudged, SolvedSpot
from icmkit.history.reviewing.findings import HandLine, ReviewedTournament
from icmkit.history.reviewing.luck import ReviewedAllIn
from icmkit.history.reviewing.on_disk import review_all
from icmkit.history.reviewing.reviews import ReviewResult, UnreadFile, review
from icmkit.history.reviewing.totals import Leak, LeakHand, ReviewSummary
from icmkit.preflop.verdicts import AssumedRange

__all__ = [
    "Action",
    "AssumedRange",
    "HandLine",
    "HeroDecision",
    "HistoryResult",
    "JudgedDecision",
    "Knockout",
    "Leak",
    "LeakHand",
    "NotJudged",
    "PlayedHand",
    "ReviewResult",
    "ReviewSummary",
    "ReviewedAllIn",
    "ReviewedTournament",
    "Skipped",
    "SolvedSpot",
    "UnreadFile",
    "read",
    "review",
    "review_all",
]
