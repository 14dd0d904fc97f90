"""What was wrong with a pasted text, and what was left out of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from icmkit.contract.results import Note, note
from icmkit.errors import MAX_FAULTS, Fault, InvalidInputError, quoted
from icmkit.importers.lines import Line


@dataclass
class Report:
    """Faults, which refuse the text, and notes, which go with its result."""

    faults: list[Fault] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def fault(self, code: str, line: int, detail: str) -> None:
        """Record a fault, and stop at once if there are as many as can be listed."""
        self.faults.append(Fault(code, f"On line {line}: {detail}", line=line))
        if len(self.faults) >= MAX_FAULTS:
            self.raise_faults()

    def note(self, code: str, line: int | None, detail: str) -> None:
        """Record a note."""
        if len(self.notes) < MAX_FAULTS:
            self.notes.append(
                note(code, f"On line {line}: {detail}" if line else detail, line=line)
            )
        elif len(self.notes) == MAX_FAULTS:
            detail = "There are more notes than can be listed. Paste only the table."
            self.notes.append(note("too_many_notes", detail))

    def skip(self, lines: Iterable[Line]) -> None:
        """Note those of the lines that have a number, such as a title with a date."""
        for line in lines:
            if line.has_digit:
                self.note("line_ignored", line.number, f"{quoted(line.text.strip())} was left out.")

    def not_understood(self, line: Line, example: str) -> None:
        """Refuse a line that seems to be an entry."""
        detail = f"{quoted(line.text.strip())} is not understood."
        self.fault("unreadable_line", line.number, f"{detail} Write it as {example}, or remove it.")

    def raise_faults(self) -> None:
        """Raise `InvalidInputError` if there is any fault."""
        if self.faults:
            raise InvalidInputError(sorted(self.faults, key=lambda fault: fault.line or 0))
