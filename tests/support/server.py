"""A real `levata serve` process on loopback, that can be stopped, killed and started again."""

import os
import random
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

PATIENCE = 120


def free_port():
    """Below the ports that clients are given, so that none takes it during a restart."""
    while True:
        port = random.SystemRandom().randrange(15_000, 32_000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def wait_until(condition, what="the condition", seconds=PATIENCE):
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Timed out waiting for {what}"
        time.sleep(0.03)
    return value


class Server:
    """`with Server(folder, database=None, idle_seconds=1) as server:`; keywords are settings."""

    def __init__(self, folder, database=None, **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = database
        self.settings = {"warm_up": False, **settings}
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        self.process = None
        self._log = self.folder / f"server-{self.port}.log"

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    @property
    def log(self):
        """All that it has printed."""
        return self._log.read_text(encoding="utf-8")

    def launch(self):
        """Start, without waiting until it serves."""
        command = ["serve", "--port", str(self.port)]
        command += ["--database", self.database] if self.database else ["--data", str(self.folder)]
        environment = {k: v for k, v in os.environ.items() if not k.startswith("LEVATA_")}
        environment |= {f"LEVATA_{k.upper()}": str(v) for k, v in self.settings.items()}
        self._log.touch()
        self.process = self._spawn(command, environment)

    def wait(self):
        wait_until(self._serving, "the server")
        return self

    def start(self):
        self.launch()
        return self.wait()

    def stop(self):
        """As an upgrade would: SIGTERM."""
        self._end(signal.SIGTERM)

    def kill(self):
        self._end(signal.SIGKILL)

    def restart(self):
        self.stop()
        self.start()

    def _spawn(self, command, environment):
        with self._log.open("ab") as log:
            command = [sys.executable, "-m", "levata", *command]
            return subprocess.Popen(command, env=environment, stdout=log, stderr=log)

    def _end(self, how):
        if self.process:
            self.process.send_signal(how)
            self.process.wait(PATIENCE)
            self.process = None

    def _serving(self):
        assert self.process.poll() is None, f"The server ended:\n{self.log}"
        try:
            return self.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False
