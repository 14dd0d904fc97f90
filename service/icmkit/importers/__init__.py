"""Stacks and prizes from what people paste: lobbies, spreadsheets and hand histories."""

from icmkit.importers.pasted_text import ImportResult, read

__all__ = ["ImportResult", "read"]
