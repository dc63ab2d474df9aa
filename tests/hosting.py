"""A built site on a plain file server, and what a visitor does there."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _CarelessHost(SimpleHTTPRequestHandler):
    """Like some real ones, it does not know the types of .mjs and .wasm."""

    def guess_type(self, path):
        return "text/plain" if path.endswith((".mjs", ".wasm")) else super().guess_type(path)

    def do_GET(self):
        if self.server.is_up:
            super().do_GET()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    is_up = True
    request_queue_size = 128

    @property
    def url(self):
        return f"http://127.0.0.1:{self.server_port}"

    def handle_error(self, *_):
        """A browser may hang up."""


@contextmanager
def hosted(folder):
    with Host(("127.0.0.1", 0), partial(_CarelessHost, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def arrive(page, url=None):
    """Open the page, or else reload it, and wait until its engine answers."""
    page.goto(url) if url else page.reload()
    call(page, "GET", "rulesets")
    return page


def call(page, method, path, body=None):
    """As the page's own code does. A refusal is raised."""
    return page.evaluate(
        """async ([method, path, body]) => {
            const { call } = await import(new URL("js/api.js", location.href));
            return call(method, path, body ?? undefined);
        }""",
        [method, path, body],
    )


def awaited(page, path, is_done):
    while not is_done(state := call(page, "GET", path)):
        page.wait_for_timeout(200)
    return state
