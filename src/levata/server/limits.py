"""How often a client may do something."""

import ipaddress
import math
import time
from collections import OrderedDict

from starlette.requests import HTTPConnection

from levata.server.refusal import Refusal

MOST_CLIENTS = 100_000


def client_of(connection: HTTPConnection) -> str:
    """Who is asking: an IPv4 address, or the /64 network that one IPv6 subscriber is given."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))


class RateLimit:
    """Allows each client `count` at once, and gives them back evenly over `seconds`."""

    def __init__(self, count: int, seconds: float) -> None:
        self._step = seconds / count
        self._burst = seconds - self._step
        self._rested_at: OrderedDict[str, float] = OrderedDict()

    def spend(self, client: str) -> None:
        """Count one, or refuse with 429."""
        now = time.monotonic()
        rested_at = max(self._rested_at.get(client, now), now)
        wait = rested_at - now - self._burst
        if wait > 0:
            seconds = math.ceil(wait)
            raise Refusal(429, "too_often", f"Too often: try in {seconds} s.", seconds=seconds)
        self._rested_at[client] = rested_at + self._step
        self._rested_at.move_to_end(client)
        if len(self._rested_at) > MOST_CLIENTS:
            self._rested_at.popitem(last=False)

    def refund(self, client: str) -> None:
        """Take back a `spend`. Spending first keeps parallel tries within the limit."""
        if client in self._rested_at:
            self._rested_at[client] -= self._step
