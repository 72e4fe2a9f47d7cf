"""The thread for long computations. There is one, because each busy thread slows the event loop further."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_SWITCH_THREADS_EVERY = 0.00002


class ComputeThread(ThreadPoolExecutor):
    """While it computes, Python switches threads often, so that a move waits little for the interpreter.

    It does not at other times, because switching so often makes every move cost more.
    """

    def __init__(self) -> None:
        super().__init__(1, "compute")

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        def switching_often() -> T:
            usual = sys.getswitchinterval()
            sys.setswitchinterval(_SWITCH_THREADS_EVERY)
            try:
                return fn(*args, **kwargs)
            finally:
                sys.setswitchinterval(usual)

        return super().submit(switching_often)
