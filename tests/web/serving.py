"""`firecon serve` in a process of its own."""

import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

import httpx2


@dataclass
class Served:
    link: str  # as it was printed
    process: subprocess.Popen
    api: httpx2.Client

    def kill(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def serving(data, *flags):
    command = [sys.executable, "-m", "firecon", "serve", "--port", "0", "--data", data, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            link = process.stdout.readline().split()[-1]
            base = link.partition("#")[0] + "api"
            with httpx2.Client(base_url=base, trust_env=False, timeout=60) as api:
                yield Served(link, process, api)
        finally:
            process.terminate()
