"""The files that were recorded from the released service."""

import json
from pathlib import Path


def read_lines(name):
    return list(map(json.loads, Path(__file__).with_name(name).read_text("utf-8").splitlines()))
