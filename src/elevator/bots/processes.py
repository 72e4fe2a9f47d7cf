import os
import signal
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from threading import Thread


def worker_pool(size: int, background: bool = False) -> ProcessPoolExecutor:
    """Processes that leave Ctrl+C to their parent, and end with it even if it is killed."""
    return ProcessPoolExecutor(size, get_context("spawn"), initializer=_follow_parent, initargs=(background,))


def stop_pool(pool: ProcessPoolExecutor) -> None:
    """Kills the workers, because one that is compiling would hold up the exit."""
    workers = list((pool._processes or {}).values())  # There is no public way before Python 3.14.
    pool.shutdown(wait=False)
    for worker in workers:
        worker.kill()


def _follow_parent(background: bool) -> None:
    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    if background and hasattr(os, "nice"):
        os.nice(5)  # With less priority than this, it would never finish on a busy machine.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=wait, daemon=True).start()
