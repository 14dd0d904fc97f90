"""Stop on a signal while starting, until gunicorn takes the signals over."""

import multiprocessing
import os
import shutil
import signal

STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)


def stop_on_signals(*scratch_folders: str) -> None:
    """Make a signal to stop end this process and its compilers at once, and remove the folders.

    Process 1, as in a container, never gets a signal that it has no handler for.
    """
    owner = os.getpid()

    def stop(*_: object) -> None:
        if os.getpid() == owner:
            for compiler in multiprocessing.active_children():
                compiler.kill()
            for folder in scratch_folders:
                shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)  # An exception would be lost if it rose in one of LLVM's callbacks.

    for number in STOP_SIGNALS:
        signal.signal(number, stop)
