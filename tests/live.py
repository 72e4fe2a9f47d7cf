"""A program's WebSocket to a table or a scorepad."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard = []

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def next(self, type, condition=lambda message: True):
        while True:
            self.heard.append(self.connection.recv(timeout=20))
            message = json.loads(self.heard[-1])
            if message["type"] == type and condition(message):
                return message

    def view(self, condition=lambda view: True):
        return self.next("view", lambda message: condition(message["view"]))["view"]


@contextmanager
def live(seat, **hello):
    with connect(
        f"ws://127.0.0.1:{seat.server.port}{seat.path}/live", proxy=None, close_timeout=1
    ) as connection:
        socket = Socket(connection)
        socket.send(token=seat.token, **hello)
        yield socket
