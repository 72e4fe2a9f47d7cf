import os
import signal
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from threading import Thread


def worker_pool(size: int) -> ProcessPoolExecutor:
    """Processes that leave Ctrl+C to their parent, and end with it even if it is killed."""
    return ProcessPoolExecutor(size, get_context("spawn"), initializer=_follow_parent)


def _follow_parent() -> None:
    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=wait, daemon=True).start()
