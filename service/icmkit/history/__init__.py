"""Tournament hand histories: read as the poker rooms write them, and reviewed."""

from icmkit.history.hands import Action, PlayedHand, Skipped
from icmkit.history.reading import HistoryResult, read
from icmkit.history.review_files import review_all
from icmkit.history.reviews import ReviewResult, review

__all__ = [
    "Action",
    "HistoryResult",
    "PlayedHand",
    "ReviewResult",
    "Skipped",
    "read",
    "review",
    "review_all",
]
