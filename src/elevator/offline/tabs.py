"""The `NodeBus` between the tabs of one browser."""

import json
from collections.abc import Callable


class Tabs:
    def __init__(self, broadcast: Callable[[str], None]) -> None:
        self._broadcast = broadcast

    def listen(self, on_changed: Callable[[str, int], None], on_seen: Callable[[str], None]) -> None:
        self._on_changed, self._on_seen = on_changed, on_seen

    def publish_changed(self, code: str, version: int) -> None:
        self._broadcast(json.dumps(["changed", code, version]))

    def publish_seen(self, key: str) -> None:
        self._broadcast(json.dumps(["seen", key]))

    def receive(self, message: str) -> None:
        match json.loads(message):
            case ["changed", code, version]:
                self._on_changed(code, version)
            case ["seen", key]:
                self._on_seen(key)
