"""Serving dist/ for play on this machine or its LAN."""

import argparse
import errno
import gzip
import socket
import sys
from contextlib import suppress
from functools import lru_cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

import segno

from tools.environment import ROOT

# Listed here because a system's own table can be wrong, notably on Windows.
TEXT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_PLAIN_HTTP = (
    "Over plain HTTP a phone can play, but browsers keep offline use, installing, the share\n"
    "sheet, one-tap copying and keeping the screen awake for HTTPS. See docs/hosting.md."
)


@lru_cache(maxsize=32)
def _gzipped(path: Path, modified: float) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Handler(SimpleHTTPRequestHandler):
    """Static files, gzipped as a real host would."""

    def send_head(self) -> BytesIO | BinaryIO | None:
        path = Path(self.translate_path(self.path))
        accepts_gzip = "gzip" in self.headers.get("Accept-Encoding", "")
        if not (accepts_gzip and path.suffix in TEXT_TYPES and path.is_file()):
            return super().send_head()
        body = _gzipped(path, path.stat().st_mtime)
        self.send_response(200)
        self.send_header("Content-Type", TEXT_TYPES[path.suffix])
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return BytesIO(body)

    def guess_type(self, path: object) -> str:
        return TEXT_TYPES.get(Path(str(path)).suffix) or super().guess_type(str(path))

    def end_headers(self) -> None:
        hashed = self.path.startswith(("/assets/", "/runtime/"))
        self.send_header("Cache-Control", "max-age=3600" if hashed else "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab closed in mid-download.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


def lan_address() -> str | None:
    """This machine's address on its default route."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a UDP socket sends nothing: it only picks a route. The address is a
        # reserved one, for documentation.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def invite_phones(address: str | None, port: int) -> None:
    if address is None:
        print("No LAN address was found. Is this machine on a network?")
        return
    url = f"http://{address}:{port}/"
    print(f"On a phone on the same network: {url}")
    with suppress(UnicodeEncodeError):
        segno.make(url).terminal(compact=True)
    print(_PLAIN_HTTP)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("port", type=int)
    parser.add_argument("--lan", action="store_true")
    options = parser.parse_args()
    address = "" if options.lan else "127.0.0.1", options.port
    try:
        server = ThreadingHTTPServer(address, partial(Handler, directory=str(ROOT / "dist")))
    except (OSError, OverflowError) as error:
        in_use = getattr(error, "errno", None) == errno.EADDRINUSE
        sys.exit(f"Port {options.port}: {'in use' if in_use else error}. Try another with --port.")
    print(f"Serving http://localhost:{server.server_port}/ (Ctrl+C stops it)")
    if options.lan:
        invite_phones(lan_address(), server.server_port)
    sys.stdout.flush()
    with suppress(KeyboardInterrupt), server:
        server.serve_forever()


if __name__ == "__main__":
    main()
