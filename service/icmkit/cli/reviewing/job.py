"""Run a review from the command line, and keep what it has finished if it is interrupted."""

import signal
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

import click

from icmkit.cli.interrupts import unwrapping_interrupts
from icmkit.cli.reviewing.drill import drill
from icmkit.cli.reviewing.exports import DECISION_COLUMNS, LEAK_COLUMNS, write_csv
from icmkit.cli.reviewing.kept_verdicts import judge_once
from icmkit.cli.reviewing.report import ReviewReport, describe_fault, echo
from icmkit.core.json_replies import write_json
from icmkit.core.operation import load_arguments
from icmkit.errors import InputError
from icmkit.history.reviewing.findings import Findings
from icmkit.history.reviewing.on_disk import gather_files, open_folder, review_hands
from icmkit.history.reviewing.reviews import ONLY_SUMMARIES, ReviewRequest

_INTERRUPTED = 130


class Outputs(NamedTuple):
    """What the user asked for besides the report, or in place of it."""

    as_json: bool
    decisions: BinaryIO | None
    leaks: BinaryIO | None
    drill: bool


def run_review(paths: Sequence[str], options: dict[str, str], outputs: Outputs) -> int:
    """Review the files, and return the exit code."""
    try:
        return _review(paths, load_arguments(ReviewRequest, {"text": "", **options}), outputs)
    except InputError as error:
        raise click.UsageError(" ".join(map(describe_fault, error.faults))) from None


def _review(paths: Sequence[str], request: ReviewRequest, outputs: Outputs) -> int:
    exports = [each.name for each in (outputs.decisions, outputs.leaks) if each]
    if other := next((name for name in exports if Path(name).suffix.lower() != ".csv"), None):
        raise click.UsageError(f"{other} would be written over. Give a name that ends in .csv.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with open_folder(paths, request, leave_out=exports) as folder:
        if not any(file.hands or file.error for file in folder.files):
            nothing = "There is no file there. Name a hand history."
            raise click.UsageError(ONLY_SUMMARIES.detail if folder.files else nothing)
        report = ReviewReport(folder, has_prizes=request.prizes is not None)
        findings = _record(review_hands(folder, request, judge_once), report, outputs.decisions)
        if outputs.as_json:
            for file, review in gather_files(folder, request, findings):
                click.echo(write_json({"file": file.name, "review": review}))
        else:
            for _ in findings:
                pass
        for warning in report.list_warnings():
            echo(warning, err=True)
    if outputs.leaks:
        write_csv(outputs.leaks, LEAK_COLUMNS, report.totals.list_leaks(), with_heading=True)
    for line in () if outputs.as_json else report.list_lines():
        echo(line)
    if report.is_interrupted:
        return _INTERRUPTED
    if outputs.drill:
        drill(report.totals.mistakes.worst)
    return int(any(file.error for file in folder.files))


def _record(
    findings: Iterator[Findings], report: ReviewReport, csv: BinaryIO | None
) -> Iterator[Findings]:
    """Yield the findings once they are counted and written, until the user interrupts."""
    try:
        if csv:
            write_csv(csv, DECISION_COLUMNS, [], with_heading=True)
        with unwrapping_interrupts():
            for found in findings:
                report.add(found)
                if csv:
                    write_csv(csv, DECISION_COLUMNS, found.decisions)
                yield found
    except KeyboardInterrupt:
        report.is_interrupted = True
