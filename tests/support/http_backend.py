"""A remote place for one state."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace


@contextmanager
def http_backend(state=b""):
    """Yields the `state` as it is now, and the `block` that sends Terraform here."""
    backend = SimpleNamespace(state=state)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(backend.state)

        def do_POST(self):
            backend.state = self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        address = f"http://127.0.0.1:{server.server_port}/state"
        backend.block = f'terraform {{\n  backend "http" {{\n    address = "{address}"\n  }}\n}}\n'
        try:
            yield backend
        finally:
            server.shutdown()
