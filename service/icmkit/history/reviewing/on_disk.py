"""Review files, folders and archives on every core."""

import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from icmkit.core.operation import load_arguments
from icmkit.core.processes import call_side_by_side
from icmkit.core.progress import track
from icmkit.errors import InputError
from icmkit.history.reviewing.decisions import Judge
from icmkit.history.reviewing.files import Paths, list_files
from icmkit.history.reviewing.findings import Findings, plan_review
from icmkit.history.reviewing.folder import Folder, ReadFile
from icmkit.history.reviewing.reviews import ReviewRequest, ReviewResult, gather
from icmkit.preflop import verdicts

_HANDS_AHEAD = 12  # Some take ten times as long as most.


def review_all(paths: Paths, **options: Any) -> dict[Path, ReviewResult | InputError | OSError]:
    """Return each file's review, or the error that says why it has none.

    A folder or a zip archive stands for every file in it that is not hidden. The files are read
    together, so a tournament may span them, and a summary has no entry of its own. The options are
    those of `review`.
    """
    request = load_arguments(ReviewRequest, {"text": "", **options})
    with open_folder(paths, request) as folder:
        reviews = dict(gather_files(folder, request, review_hands(folder, request)))
    return {
        Path(str(file.name)): file.error or reviews[file]
        for file in folder.files
        if file.error or file.hands
    }


@contextmanager
def open_folder(paths: Paths, request: ReviewRequest, leave_out: Paths = ()) -> Iterator[Folder]:
    """Read the files."""
    with tempfile.TemporaryFile() as spool:
        yield Folder(list_files(paths, leave_out), request.hero, spool)


def review_hands(
    folder: Folder, request: ReviewRequest, judge: Judge = verdicts.judge
) -> Iterator[Findings]:
    """Yield each hand's findings as they come."""
    calls = plan_review(folder, request, judge if request.verdicts == "now" else None)
    with (
        track("Reviewing", sum(file.hands for file in folder.files)) as advance,
        closing(call_side_by_side(calls, _HANDS_AHEAD)) as findings,
    ):
        for found in findings:
            yield found
            advance(1)


def gather_files(
    folder: Folder, request: ReviewRequest, findings: Iterable[Findings]
) -> Iterator[tuple[ReadFile, ReviewResult]]:
    """Yield each file's review once it is whole, and last those of which only a part came."""
    waiting: dict[ReadFile, list[Findings]] = defaultdict(list)
    for found in findings:
        waiting[file := folder.files[found.file_index]].append(found)
        if len(waiting[file]) == file.hands:
            yield file, gather(waiting.pop(file), request, folder.list_skipped(file), [])
    for file, part in waiting.items():
        yield file, gather(part, request, folder.list_skipped(file), [])
