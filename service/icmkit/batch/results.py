"""A batch's results as JSON, written from arrays without an object for each number."""

import numpy as np
import orjson

from icmkit.batch.valuing import Results, RowProblem
from icmkit.contract.json_replies import write_json
from icmkit.contract.problems import ProblemFault
from icmkit.contract.results import Document, Note, Record, about
from icmkit.icm.rows import Rows


class RowOutcome(Record, contract_name="BatchResult"):
    """What became of one row: `equities`, or a `problem`."""

    id: str | int | None = about("The row's id, if it had one.", default=None)
    equities: list[float] | None = about("Each player's model prize equity.", default=None)
    notes: list[Note] | None = about("Remarks on this row, if there are any.", default=None)
    problem: RowProblem | None = about("Why the row failed.", default=None)


class BatchSummary(Record):
    """How a batch went."""

    succeeded: int = about("How many rows have equities.")
    failed: int = about("How many rows have a problem.")


def write_results(results: Results) -> list[bytes]:
    """Return each row's result as a JSON object."""
    dumps, numbers = orjson.dumps, write_numbers(results.equities)
    written = [
        b'{"equities":[%b]}' % equities
        if row_id is None
        else b'{"id":%b,"equities":[%b]}' % (dumps(row_id), equities)
        for row_id, equities in zip(results.ids, numbers, strict=True)
    ]
    for row, notes in results.notes.items():
        written[row] = b'%b,"notes":%b}' % (written[row][:-1], write_json(notes))
    for row, problem in results.problems.items():
        written[row] = write_json(RowOutcome(id=results.ids[row], problem=problem))
    return written


def read_outcome(row: Document) -> RowOutcome:
    """Return the object for one row that `write_results` wrote."""
    if "notes" in row:
        row["notes"] = [Note(**each) for each in row["notes"]]
    if problem := row.get("problem"):
        problem["errors"] = [ProblemFault(**each) for each in problem["errors"]]
        row["problem"] = RowProblem(**problem)
    return RowOutcome(**row)


def write_numbers(rows: Rows) -> list[bytes]:
    """Return each row's numbers, separated by commas.

    >>> write_numbers(Rows.from_lists([[1.5, 2], [], [3]]))
    [b'1.5,2.0', b'', b'3.0']
    """
    lengths = rows.lengths
    written = np.empty(len(rows), object)
    for length in np.unique(lengths).tolist():
        chosen = lengths == length
        matrix = rows.select(chosen).amounts.reshape(chosen.sum(), length)
        texts = orjson.dumps(matrix, option=orjson.OPT_SERIALIZE_NUMPY)[2:-2].split(b"],[")
        written[chosen] = np.array(texts, object)
    listed: list[bytes] = written.tolist()
    return listed
