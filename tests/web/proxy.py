"""An HTTPS proxy on loopback, such as a host might put in front of the site."""

import http.client
import shutil
import ssl
import subprocess
import threading
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

NAME = "club.localhost"  # which a browser takes for loopback, and firecon for a stranger


def certificate(folder):
    """A file with a new certificate and its private key."""
    if not shutil.which("openssl"):
        pytest.skip("openssl is not on the path.")
    key, public = folder / "key.pem", folder / "certificate.pem"
    command = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1"
    names = ["-subj", f"/CN={NAME}", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-keyout", key, "-out", public]
    subprocess.run([*command.split(), *names, *files], check=True, capture_output=True)
    public.write_text(public.read_text() + key.read_text())
    return public


@contextmanager
def proxy(link, certificate, *, rewrites_host):
    """Its port."""
    site = urlsplit(link).netloc

    class Forwarding(BaseHTTPRequestHandler):
        def forward(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if rewrites_host:
                self.headers.replace_header("Host", site)
            with closing(http.client.HTTPConnection(site)) as connection:
                connection.request(self.command, self.path, body, dict(self.headers))
                answer = connection.getresponse()
                self.send_response_only(answer.status)
                for header in answer.getheaders():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(answer.read())

        do_GET = do_POST = forward  # noqa: N815

    class Listening(ThreadingHTTPServer):
        request_queue_size = 64

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    with Listening(("127.0.0.1", 0), Forwarding) as server:
        server.socket = context.wrap_socket(
            server.socket, server_side=True, do_handshake_on_connect=False
        )
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()
