"""A static host on loopback that can misbehave on request, and keeps a log."""

import gzip
import re
import threading
import time
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from pyrules.page import handle
from tools.environment import ROOT
from tools.server import TEXT_TYPES

DIST = ROOT / "dist"
_ONE_REQUEST = threading.Lock()


@lru_cache(maxsize=64)
def _gzipped(body):
    return gzip.compress(body, 6)


class Host:
    """`faults` maps the end of a file's name to missing, page, cut, altered, stall or slow."""

    def __init__(self, folder=DIST, prefix="/", headers=(), types=(), compress=False):
        self.folder, self.prefix, self.compress = folder, prefix, compress
        self.headers = {"Cache-Control": "no-cache", **dict(headers)}
        self.types = {**TEXT_TYPES, **dict(types)}
        self.faults, self.log, self.port = {}, [], 0
        self.index_page = None
        self.redirects_index = self.unpacks_gzip = self.stands_in_for_pyodide = False
        self.bytes_per_second = None
        self._line_free_at, self._line = 0, threading.Lock()
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.prefix}"

    def start(self):
        self.stopped = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self._server.host, self.port = self, self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        if not self.stopped.is_set():
            self.stopped.set()
            self._server.shutdown()
            self._server.server_close()

    def fetched(self, ending):
        return sum(path.endswith(ending) for path, _ in self.log)

    def shell_bytes(self):
        """The page with the scripts, styles and font that it names, which lazy views are not."""
        page = Path(self.folder, "index.html").read_text("utf-8")
        named = {*re.findall(r'(?:src|href)="\./([^"]+\.(?:js|css|woff2|svg))"', page), ""}
        sizes = {path.removeprefix(self.prefix): size for path, size in self.log}
        return sum(size for name, size in sizes.items() if name in named or "/main-" in name)

    def await_fetch(self, ending, seconds=60):
        deadline = time.monotonic() + seconds
        while not self.fetched(ending) and time.monotonic() < deadline:
            time.sleep(0.05)
        return self.fetched(ending) > 0

    def wait_for_line(self, size):
        """All downloads share one line, as they do on a phone."""
        if self.bytes_per_second:
            with self._line:
                start = max(self._line_free_at, time.monotonic() - 0.01)
                self._line_free_at = done = start + size / self.bytes_per_second
            time.sleep(max(done - time.monotonic(), 0))


class _Handler(BaseHTTPRequestHandler):
    # A new connection for each request would cost the browser more than the request does.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self._stopped = self.server.host.stopped
        with suppress(ConnectionError):
            super().handle()

    def parse_request(self):
        """A stopped host hangs up on the connections that were still open."""
        if self._stopped.is_set():
            self.close_connection = True
            return False
        return super().parse_request()

    def do_GET(self):
        self._answer(self.server.host, urlsplit(self.path).path)

    def do_POST(self):
        sent = self.rfile.read(int(self.headers["Content-Length"]))
        request, _, attachment = sent.partition(b"\0")
        with _ONE_REQUEST:
            reply = handle(request.decode(), attachment).encode()
        self.send_response(200)
        self.send_header("Content-Length", len(reply))
        self.end_headers()
        self.wfile.write(reply)

    def _answer(self, host, path):
        if path + "/" == host.prefix or (host.redirects_index and path.endswith("/index.html")):
            self.send_response(301)
            self.send_header("Location", host.prefix)
            self.send_header("Content-Length", 0)
            self.end_headers()
            return
        fault = next((kind for end, kind in host.faults.items() if path.endswith(end)), None)
        name = path.removeprefix(host.prefix)
        file = Path(host.folder, "index.html" if not name or fault == "page" else name.lstrip("/"))
        if fault == "missing" or not path.startswith(host.prefix) or not file.is_file():
            self.send_error(404)
            return
        if host.stands_in_for_pyodide and not host.faults and name.startswith("assets/main-"):
            file = Path(__file__).with_name("cpython_worker.js")
        body = (file.name == "index.html" and host.index_page) or file.read_bytes()
        if fault == "altered":
            body = body[:-9] + bytes(9)
        self.send_response(200)
        self.send_header("Content-Type", host.types.get(file.suffix, "application/octet-stream"))
        if host.unpacks_gzip and body.startswith(b"\x1f\x8b"):  # As itch.io does.
            self.send_header("Content-Encoding", "gzip")
        elif host.compress and file.suffix in host.types:
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        for header, value in {**host.headers, "Content-Length": len(body)}.items():
            self.send_header(header, value)
        self.end_headers()
        host.log.append((path, len(body)))
        self._send(host, body, fault)

    def _send(self, host, body, fault):
        if fault in ("cut", "stall"):
            self.wfile.write(body[: len(body) // 2])
            host.stopped.wait(60 if fault == "stall" else 0)
            self.close_connection = True
            return
        if fault != "slow" and not host.bytes_per_second:
            self.wfile.write(body)
            return
        piece = len(body) // 25 + 1 if fault == "slow" else 16_384
        for start in range(0, len(body), piece):
            host.stopped.wait(0.2 if fault == "slow" else 0)
            host.wait_for_line(min(piece, len(body) - start))
            self.wfile.write(body[start : start + piece])

    def log_message(self, *_):
        pass
