"""On PYTHONPATH, this stops and records any use of an address other than loopback."""

import os
import sys
from pathlib import Path


def guard(event, arguments):
    if event in ("socket.bind", "socket.connect", "socket.sendto"):
        address = arguments[1]
        if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "::1", "localhost"):
            with Path(os.environ["BLOCKED_ADDRESSES"]).open("a") as blocked:
                print(event, address, file=blocked)
            raise PermissionError(f"{address} is not loopback.")


sys.addaudithook(guard)
