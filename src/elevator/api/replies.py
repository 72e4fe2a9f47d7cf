from collections.abc import Mapping

import orjson
from starlette.responses import Response

from elevator.handlers.call import File

_MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
    "pdf": "application/pdf",
    "zip": "application/zip",
}


def json_reply(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """Bytes are taken to be JSON already."""
    body = content if isinstance(content, bytes) else orjson.dumps(content)
    return Response(body, status, {"Cache-Control": "no-store", **(headers or {})}, "application/json")


def file_reply(file: File) -> Response:
    disposition = "inline" if file.kind == "pdf" else "attachment"
    headers = {
        "Content-Disposition": f'{disposition}; filename="{file.file_name}"',
        "Cache-Control": "no-store",
    }
    return Response(file.content, headers=headers, media_type=_MEDIA_TYPES[file.kind])
