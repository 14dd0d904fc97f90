"""A batch's results as JSON, written from arrays without an object for each number."""

import numpy as np
import orjson
from marshmallow import fields

from icmkit.batch.valuing import Results
from icmkit.contract.problems import Problem
from icmkit.contract.results import Note, Reply, integer, list_of, nested, number
from icmkit.icm.rows import Rows


class RowProblem(Problem):
    """Why one row failed. Its pointers start at the row."""

    index = integer("The row's position in a JSON batch, from 0.", optional=True)
    line = integer("The row's line in a file, from 1.", optional=True)


class BatchResult(Reply):
    """What became of one row: `equities`, or a `problem`."""

    id = fields.Raw(
        metadata={
            "description": "The row's id, if it had one.",
            "anyOf": [{"type": "string"}, {"type": "integer"}],
        }
    )
    equities = list_of(number(), "Each player's model prize equity.", optional=True)
    notes = list_of(nested(Note), "Remarks on this row, if there are any.", optional=True)
    problem = nested(RowProblem, "Why the row failed.", optional=True)


class BatchSummary(Reply):
    """How a batch went."""

    succeeded = integer("How many rows have equities.")
    failed = integer("How many rows have a problem.")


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
        written[row] = b'%b,"notes":%b}' % (written[row][:-1], dumps(notes))
    for row, problem in results.problems.items():
        row_id = results.ids[row]
        written[row] = dumps(({} if row_id is None else {"id": row_id}) | {"problem": problem})
    return written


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
