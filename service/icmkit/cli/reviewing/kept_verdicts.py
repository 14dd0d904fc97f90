"""Keep verdicts in the user's cache, so that no decision is solved twice."""

import hashlib
import sqlite3
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import Any

import orjson

import icmkit
from icmkit.core.json_replies import write_json
from icmkit.jit.prebuilt import user_cache
from icmkit.preflop.verdicts import AssumedRange, Verdict, judge


def judge_once(**request: Any) -> Verdict:
    """Return `preflop.judge`'s verdict. A cache that cannot be used only makes it slower."""
    key = hashlib.sha256(write_json(request)).digest()
    with suppress(OSError, sqlite3.Error):
        for [kept] in _execute("SELECT verdict FROM verdicts WHERE key = ?", key):
            found = orjson.loads(kept)
            ranges = [AssumedRange(**each) for each in found["assumed_ranges"]]
            return Verdict(**found | {"assumed_ranges": ranges})
    verdict = Verdict(**judge(**request).part(Verdict))
    with suppress(OSError, sqlite3.Error):
        _execute("REPLACE INTO verdicts VALUES (?, ?)", key, write_json(verdict))
    return verdict


def _execute(statement: str, *values: bytes) -> list[Any]:
    path = Path(user_cache(), "icmkit", f"verdicts-{_hash_sources()}.sqlite")
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        for stale in {*path.parent.glob("verdicts-*.sqlite")} - {path}:
            stale.unlink(missing_ok=True)
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute("CREATE TABLE IF NOT EXISTS verdicts (key BLOB PRIMARY KEY, verdict BLOB)")
        return database.execute(statement, values).fetchall()


@cache
def _hash_sources() -> str:
    """Any other build of icmkit may judge otherwise."""
    sources = sorted(
        each for each in Path(icmkit.__file__).parent.rglob("*") if each.suffix in (".py", ".npz")
    )
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:16]
