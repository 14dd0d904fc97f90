"""What became of a batch's rows, as a reply gives it and as the cells of a table."""

import re
from dataclasses import dataclass

from icmkit.batch.reading.names import Slot
from icmkit.core.problems import Problem, ProblemFault, describe_error
from icmkit.core.results import Document, Note, Record, about
from icmkit.errors import AccuracyError, InputError

_ITEM_POINTER = re.compile(r"#/(stacks|prizes|bounties)/([0-9]+)")


class RowProblem(Problem):
    """Why one row failed. Its pointers start at the row."""

    index: int | None = about("The row's position in a JSON batch, from 0.", default=None)
    line: int | None = about("The row's line in a file, from 1.", default=None)
    file: str | None = about("The row's file, where `icmkit batch` reads parts.", default=None)


class RowOutcome(Record, contract_name="BatchResult"):
    """What became of one row: `equities`, or a `problem`."""

    id: str | int | None = about("The row's id, if it had one.", default=None)
    equities: list[float] | None = about("Each player's model prize equity.", default=None)
    bounty_equities: list[float] | None = about(
        "Each player's chip share times all of the row's `bounties`, if it has any.", default=None
    )
    place_probabilities: list[list[float]] | None = about(
        "For each player, the chance of each place from first, if `places` was given.", default=None
    )
    notes: list[Note] | None = about("Remarks on this row, if there are any.", default=None)
    problem: RowProblem | None = about("Why the row failed.", default=None)


class BatchSummary(Record):
    """How a batch went."""

    succeeded: int = about("How many rows have equities.")
    failed: int = about("How many rows have a problem.")


class BatchSummaryLine(Record):
    """The last line of an NDJSON reply. A reply without it was cut off."""

    summary: BatchSummary = about("How the batch went.")


@dataclass
class Summary:
    """A running count of rows."""

    succeeded: int = 0
    failed: int = 0

    def count(self, rows: int, failed: int) -> None:
        """Add some rows, of which some failed."""
        self.succeeded += rows - failed
        self.failed += failed


def describe_row_error(
    error: InputError | AccuracyError, unit: str, position: int, file: str | None
) -> RowProblem:
    """Return the problem of the row at this line or index."""
    place: Document = {unit: position, "file": file}
    return RowProblem(**vars(describe_error(error)), **place)


def read_outcome(row: Document) -> RowOutcome:
    """Return the object for one row of a reply."""
    if "notes" in row:
        row["notes"] = [Note(**each) for each in row["notes"]]
    if problem := row.get("problem"):
        problem["errors"] = [ProblemFault(**each) for each in problem["errors"]]
        row["problem"] = RowProblem(**problem)
    return RowOutcome(**row)


def describe_notes(notes: list[Note]) -> str:
    """Write a row's notes as one cell."""
    return " ".join(f"{note.code}: {note.detail}" for note in notes)


def describe_failure(problem: RowProblem) -> str:
    """Write a row's problem as one cell, which names each cell at fault."""
    row = f"line {problem.line}" if problem.line else f"index {problem.index}"
    if problem.file:
        row += f" of {problem.file}"
    return " ".join(
        f"{error.code} at {row}{_name_column(error.pointer)}: {error.detail}"
        for error in problem.errors
    )


def _name_column(pointer: str) -> str:
    if amount := _ITEM_POINTER.fullmatch(pointer):
        return f", {Slot(amount[1], int(amount[2]) + 1)}"
    return pointer[1:].replace("/", ", ", 1)
