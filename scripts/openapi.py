"""Prints the OpenAPI document, from which `make lint` generates the client's types."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.server import Server

if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        print(server.http.get("/openapi.json").raise_for_status().text)
