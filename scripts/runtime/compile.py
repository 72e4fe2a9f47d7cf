"""Compiles the modules that the offline app loads as it starts, which a phone would otherwise do each time.

It runs in Pyodide, because bytecode belongs to one version of Python. A module that it misses still works.
"""

import py_compile
import sys
from importlib import import_module
from pathlib import Path

ALSO_LOADED = (
    "csv difflib gettext hashlib json secrets tomllib urllib.parse xml.etree.ElementTree numpy.typing"
)

sys.dont_write_bytecode = True
sys.path += ["/work/archives/core", "/work/archives/strong"]
for name in ALSO_LOADED.split():
    import_module(name)
import_module("pydantic").TypeAdapter(tuple[int, ...])

for module in list(sys.modules.values()):
    loaded = getattr(module, "__file__", None) or ""
    source = Path(loaded.replace("/lib/python314.zip", "/work/archives/python_stdlib"))
    if source.suffix == ".py" and source.is_relative_to("/work") and source.exists():
        py_compile.compile(
            str(source),
            f"{source}c",
            dfile=source.relative_to("/work/archives").as_posix(),
            doraise=True,
            # Pyodide and NumPy read their own docstrings.
            optimize=0 if "pyodide" in loaded or "numpy" in loaded else 2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()
