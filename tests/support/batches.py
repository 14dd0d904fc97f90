"""Batch files to test on, and ways to read their results."""

import csv
import io
import json

import numpy as np

NDJSON, CSV = "application/x-ndjson", "text/csv"


def as_ndjson(rows):
    return "".join(f"{json.dumps(row)}\n" for row in rows).encode()


def read_ndjson(data):
    """Return the results and the summary."""
    *results, last = map(json.loads, data.splitlines())
    return results, last["summary"]


def read_csv(data):
    return list(csv.DictReader(io.StringIO(data.decode(), newline="")))


def numbered_rows(count, players=9):
    """Return NDJSON whose ids count from 0."""
    stacks = np.random.default_rng(0).integers(1, 100_000, (1000, players)).tolist()
    tails = [f', "stacks": {row}}}\n' for row in stacks]
    return "".join(f'{{"id": {row}{tails[row % 1000]}' for row in range(count)).encode()
