"""Tournament hand histories, as the poker rooms write them."""

from icmkit.history.hands import Action, PlayedHand, Skipped
from icmkit.history.reading import HistoryResult, read

__all__ = ["Action", "HistoryResult", "PlayedHand", "Skipped", "read"]
