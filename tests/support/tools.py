"""Run the programs that the integration tests need."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
NODE = ROOT / "tests" / "integration" / "node"

_FOLDERS = Path(sys.executable).parent, NODE / "node_modules" / ".bin", os.environ["PATH"]
SEARCH_PATH = os.pathsep.join(map(str, (*_FOLDERS, "/usr/sbin")))


def run_tool(*command, **options):
    """Return what the program printed. It must succeed."""
    environment = os.environ | {"PATH": SEARCH_PATH}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
