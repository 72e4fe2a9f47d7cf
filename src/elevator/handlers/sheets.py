from functools import partial
from typing import Literal

from elevator.handlers.call import Call, File
from elevator.scorepad.sheet import Sheet
from elevator.sheets.export import WRITERS

SheetKind = Literal["csv", "xlsx", "json"]


async def sheet_file(call: Call, sheet: Sheet, code: str, kind: SheetKind) -> File:
    write = partial(WRITERS[kind], sheet)
    if kind == "xlsx":
        await call.require_sheet_libraries()
        return File(code, kind, await call.in_file_worker(write))
    call.spend("files")
    return File(code, kind, await call.services.node.compute(write))
