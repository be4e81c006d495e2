"""A local static host that compresses and caches the way GitHub Pages does."""

import contextlib
import functools
import gzip
import threading
import zlib
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from typing import Self
from urllib.parse import unquote, urlsplit

Reader = Callable[[str], bytes | None]
"""Gives the content at a path within the site, or None."""

_COMPRESSED_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_TYPES = {**_COMPRESSED_TYPES, ".png": "image/png", ".woff2": "font/woff2"}


class Server(ThreadingHTTPServer):
    """Serves on this machine alone, in a thread, for the length of a `with` block."""

    request_queue_size = 64

    def __init__(self, read: Reader, *, base: str = "/", port: int = 0, max_age: int = 0) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.read = read
        self.base = base
        self.max_age = max_age
        self.url = f"http://127.0.0.1:{self.server_port}{base}"
        self.sent: list[tuple[str, int]] = []
        """Each body sent so far: its path, and its size on the wire."""

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


def folder_reader(folder: Path) -> Reader:
    def read(name: str) -> bytes | None:
        try:
            path = (folder / name).resolve()
            return path.read_bytes() if path.is_relative_to(folder.resolve()) else None
        except (OSError, ValueError):
            return None

    return read


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab that closes during a download
            super().handle()

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(self.server.base)
        if path.endswith("/"):
            name += "index.html"
        content = self.server.read(name) if path.startswith(self.server.base) else None
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        suffix = PurePosixPath(name).suffix
        tag = f'"{zlib.crc32(content):x}-{len(content):x}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("ETag", tag)
        self.send_header("Cache-Control", f"max-age={self.server.max_age}")
        if unchanged:
            self.end_headers()
            return
        if suffix in _COMPRESSED_TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", _TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.server.sent.append((name, len(content)))
        self.wfile.write(content)

    def log_message(self, *_: object) -> None:
        """Stay quiet."""


@functools.lru_cache(maxsize=512)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)
