"""The offline app on a plain static host, in a folder of its own, which can be switched off."""

import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from elevator.server.site import site_files
from scripts.site import write

FOLDER = "/some folder/cards/"
built = cache(site_files)


class _Files(SimpleHTTPRequestHandler):
    def log_request(self, code="-", size="-"):
        self.server.served.append((self.path, int(code)))

    def log_error(self, *_):
        pass


class Site:
    def __init__(self, folder):
        self.folder = folder
        self.port = 0
        self.served = []
        self.publish(built())

    def publish(self, files):
        write(self.folder / FOLDER.strip("/"), files)

    def __enter__(self):
        self.start()
        # Browsers treat this address as they do an https one.
        self.url = f"http://127.0.0.1:{self.port}{FOLDER.replace(' ', '%20')}"
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self._host = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Files, directory=self.folder))
        self._host.served = self.served
        self._host.handle_error = lambda *_: None  # A page that closes breaks off its downloads.
        self.port = self._host.server_port
        threading.Thread(target=self._host.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._host.shutdown()
        self._host.server_close()


def install(page, site):
    page.goto(site.url)
    expect(page.locator("[data-offline-ready]")).to_be_visible(timeout=90_000)
    return page


def in_pyodide(page, site, code):
    """Runs Python on the app's own files, in the page's own thread, and gives its `result`."""
    page.goto(f"{site.url}static/")
    runtime = next(path for path in built() if path.endswith("pyodide.js"))
    archives = [path for path in built() if path.endswith(".zip") and "stdlib" not in path]
    return page.evaluate(
        """async ([site, runtime, archives, code]) => {
          const { loadPyodide } = await import(site + runtime);
          const machine = await import(site + runtime.replace(".js", ".asm.js"));
          const pyodide = await loadPyodide({ createPyodideModule: machine.default });
          for (const path of archives)
            pyodide.unpackArchive(await (await fetch(site + path)).arrayBuffer(), "zip");
          pyodide.runPython(code);
          return pyodide.globals.get("result");
        }""",
        [site.url, runtime, archives, code],
    )


def short_game(*ladder, level="strong"):
    return {
        "ourRules": [{"name": "Short", "rules": {"preset": "classic", "ladder": list(ladder)}}],
        "quickPlay": {"rules": "=Short", "players": 3, "level": level},
    }
