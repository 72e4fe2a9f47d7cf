from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")

MOST_FOR_A_SENDER, MOST_SENDERS = 60, 500


class Backlog(Generic[K, V]):
    """Work that nobody is waiting for. Senders take turns, and whatever does not fit is left out."""

    def __init__(self) -> None:
        self._by_sender: dict[str, dict[K, V]] = {}
        self._keys: set[K] = set()

    def __bool__(self) -> bool:
        return bool(self._keys)

    def __contains__(self, key: K) -> bool:
        return key in self._keys

    def add(self, sender: str, key: K, work: V) -> None:
        if key in self._keys or (sender not in self._by_sender and len(self._by_sender) >= MOST_SENDERS):
            return
        if len(own := self._by_sender.setdefault(sender, {})) < MOST_FOR_A_SENDER:
            own[key] = work
            self._keys.add(key)

    def pop(self) -> tuple[K, V]:
        own = self._by_sender.pop(sender := next(iter(self._by_sender)))
        work = own.pop(key := next(iter(own)))
        self._keys.remove(key)
        if own:
            self._by_sender[sender] = own
        return key, work
