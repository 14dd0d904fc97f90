"""A client socket that times out when the client sends or reads too slowly."""

import errno
import select
import socket
import time
from contextlib import suppress
from typing import Any

MIN_BYTES_PER_SECOND = 16 * 1024

_LINGER_SECONDS = 5.0
# A slow reader shows progress only each time it has drained much of a large socket buffer.
_SEND_TIMEOUT_FACTOR = 6


class ClientStalledError(Exception):
    """The client was too slow. It is not an `OSError`, which gunicorn would log as its own."""


class ClientSocket(socket.socket):
    """Raises `ClientStalledError` once the client has used up its allowance of waiting.

    Waiting spends the allowance and bytes earn it back, so a client that drips a byte at a time
    is dropped as surely as one that stops.
    """

    def __init__(self, accepted: socket.socket, stall_seconds: float) -> None:
        super().__init__(accepted.family, accepted.type, accepted.proto, accepted.detach())
        super().setblocking(False)
        self._stall_seconds = self._allowance = stall_seconds
        self.has_replied = self._holds_head = False
        self._head = b""

    def setblocking(self, flag: bool, /) -> None:
        """Stay non-blocking, whatever gunicorn asks: on macOS nothing else makes a send return."""

    def begin_request(self) -> None:
        """Start afresh, with a full allowance."""
        self._allowance, self.has_replied = self._stall_seconds, False

    def recv(self, size: int, flags: int = 0, /) -> bytes:
        while True:
            try:
                received = super().recv(size, flags)
            except BlockingIOError:
                self._wait_for(select.POLLIN)
            else:
                self._earn(len(received), self._stall_seconds)
                return received

    def hold_head(self) -> None:
        """Keep the next write, a reply's head, to go in one packet with the body that follows."""
        self._holds_head = True

    def sendall(self, data: Any, flags: int = 0, /) -> None:
        if self._holds_head:
            self._head, self._holds_head = data, False
            return
        unsent = memoryview(self._head + data if self._head else data)
        self._head, self.has_replied = b"", True
        while unsent:
            try:
                sent = self.send(unsent, flags)
            except BlockingIOError:
                try:
                    self._wait_for(select.POLLOUT)
                except ClientStalledError:  # No reply can reach it, so treat it as disconnected.
                    raise BrokenPipeError(errno.EPIPE, "The client stopped reading.") from None
            else:
                self._earn(sent, _SEND_TIMEOUT_FACTOR * self._stall_seconds)
                unsent = unsent[sent:]

    def hang_up(self) -> None:
        """Stop sending, and discard what still arrives so that the client can read our reply."""
        deadline = time.monotonic() + _LINGER_SECONDS
        with suppress(OSError, ClientStalledError):
            self.shutdown(socket.SHUT_WR)
            self._allowance = min(self._allowance, 1.0)
            while time.monotonic() < deadline and self.recv(2**20):
                pass
        with suppress(OSError):
            self.shutdown(socket.SHUT_RD)  # gunicorn's own linger blocks every other client.

    def is_ready(self, event: int, seconds: float) -> bool:
        """Wait for a `select.poll` event, without spending the allowance."""
        poller = select.poll()
        poller.register(self, event)
        return bool(poller.poll(seconds * 1000))

    def _earn(self, size: int, max_seconds: float) -> None:
        self._allowance = min(self._allowance + size / MIN_BYTES_PER_SECOND, max_seconds)

    def _wait_for(self, event: int) -> None:
        started = time.monotonic()
        is_ready = self.is_ready(event, max(self._allowance, 0))
        self._allowance -= time.monotonic() - started
        if not is_ready:
            raise ClientStalledError
