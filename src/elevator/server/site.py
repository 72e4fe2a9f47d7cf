"""The offline app as static files. All their addresses are relative, so they work from any folder."""

import json
from collections.abc import Iterable
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from elevator.rules.presets import PRESETS
from elevator.server.assets import STATIC, bundles
from elevator.server.templating import for_home, for_preset, templates_in
from elevator.wording.languages import ENGLISH, LANGUAGES, compiled, translations

RUNTIME = Path(__file__).with_name("runtime")
NOTICES = RUNTIME / "notices.txt"
SERVICE_WORKER = "sw.js"

_PACKAGE = Path(__file__).parents[1]
_ONLY_ON_COMPUTERS = ("challenges", "cli", "printing", "progress", "rl", "server", "terminal", "workers")
_PAGES = ("home", "table", "replay", "scorepad", "new_scorepad", "our_rules", "games", "puzzles")
_PUBLIC = ("icon.svg", "icon-192.png", "icon-512.png", "manifest.json", "sample-sheet.csv")
_VERSION = "version-to-come"


def site_files(served: bool = False) -> dict[str, bytes]:
    """By path. If it is `served` by Elevator itself, the app also stands in for the server's own pages."""
    runtime = {file.name: file.read_bytes() for file in sorted(RUNTIME.glob("[!.]*"))}
    notices = runtime.pop(NOTICES.name)
    folder = f"python-{_hash_of(runtime.values())}/"
    files = {folder + name: content for name, content in runtime.items()}
    files[NOTICES.name] = notices
    files |= {path.lstrip("/"): _static(path) for path in _static_paths()}

    def add(name: str, suffix: str, content: bytes) -> str:
        path = f"{name}-{_hash_of([content])}{suffix}"
        files[path] = content
        return path

    documents = {each: "index.html" if each == ENGLISH else f"{each}.html" for each in LANGUAGES}
    site: dict[str, object] = {
        "version": _VERSION,
        "scope": "/" if served else "./",
        "runtime": folder,
        "first": [f"{folder}core.zip", add("elevator", ".zip", _package("*.py", "*.toml", "*.jsonl"))],
        "later": {
            "strong": [f"{folder}strong.zip", add("weights", ".zip", _package("weights.npz"))],
            "sheets": [f"{folder}sheets.zip"],
        },
        "worker": f".{bundles()['offline_worker'].script}",
        "languages": documents,
    }
    pages = {
        path: _document(language, site | {"catalogue": add(language, ".mo", compiled(language))}, served)
        for language, path in documents.items()
    }
    version = _hash_of([*files.values(), *pages.values()])
    files |= {path: page.replace(_VERSION.encode(), version.encode()) for path, page in pages.items()}
    listed = {"version": version, "files": {path: sha256(each).hexdigest() for path, each in files.items()}}
    script = _static(bundles()["offline_cache"].script)
    return files | {SERVICE_WORKER: f"const SITE = {json.dumps(listed)};\n".encode() + script}


def _static_paths() -> list[str]:
    scripts = [bundles()[name].script for name in ("site", "offline", "offline_worker")]
    styles = [style for name in ("site", "offline", *_PAGES) if (style := bundles()[name].style)]
    typeface = [f"/static/assets/{file.name}" for file in sorted(STATIC.glob("assets/*.woff2"))]
    return [*scripts, *styles, *typeface, *(f"/static/{name}" for name in _PUBLIC)]


def _static(path: str) -> bytes:
    return (STATIC / path.removeprefix("/static/")).read_bytes()


def _package(*patterns: str) -> bytes:
    """Elevator's own files, as they are installed here."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for file in sorted(_PACKAGE.rglob("*")):
            path = file.relative_to(_PACKAGE)
            if any(map(file.match, patterns)) and path.parts[0] not in _ONLY_ON_COMPUTERS:
                archive.writestr(ZipInfo(f"elevator/{path.as_posix()}"), file.read_bytes(), ZIP_DEFLATED)
    return packed.getvalue()


def _document(language: str, site: dict[str, object], served: bool) -> bytes:
    templates, translate = templates_in(language, has_server=False), translations(language).gettext
    # The script fills in a table's or a scorepad's code, from the address.
    context = {"code": "", "join_code": "", "number": "", "served": served, **for_home(translate)}
    pages = [templates.get_template(f"{name}.html").render(context, id=name) for name in _PAGES]
    pages += [
        templates.get_template("rules.html").render(for_preset(rules, translate), id=f"rules {name}")
        for name, rules in PRESETS.items()
    ]
    return templates.get_template("index.html").render(site=site, pages=pages, styled=_PAGES).encode()


def _hash_of(contents: Iterable[bytes]) -> str:
    return sha256(b"".join(contents)).hexdigest()[:12]
