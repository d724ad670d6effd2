"""A loopback proxy that can lose its signal. Playwright's offline switch leaves sockets open."""

import contextlib
import socket
import threading


class Proxy:
    def __init__(self, port):
        self._target = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._open = []
        self._online = True
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.cut()
        _close(self._listener)

    def cut(self):
        self._online = False
        while self._open:
            _close(self._open.pop())

    def mend(self):
        self._online = True

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                self._join(self._listener.accept()[0])

    def _join(self, client):
        try:
            server = socket.create_connection(self._target)
        except OSError:
            return _close(client)
        self._open += [client, server]
        if not self._online:
            return self.cut()
        for ends in ((client, server), (server, client)):
            threading.Thread(target=_pump, args=ends, daemon=True).start()
        return None


def _pump(source, sink):
    with contextlib.suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    _close(sink)


def _close(connection):
    with contextlib.suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
