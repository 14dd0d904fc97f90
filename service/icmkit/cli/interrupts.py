"""Keep Ctrl-C an interrupt, wherever it lands."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def unwrapping_interrupts() -> Iterator[None]:
    """Raise `KeyboardInterrupt` for one that came as a kernel returned, and so got wrapped."""
    try:
        yield
    except SystemError as error:
        cause: BaseException | None = error
        while isinstance(cause, SystemError):
            cause = cause.__cause__
        if isinstance(cause, KeyboardInterrupt):
            raise cause from None
        raise
