"""The addresses at which others reach this server."""

import ipaddress
import socket

import psutil

# Bridges and tunnels of containers, virtual machines and VPNs: a phone can't reach these.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "vmware", "tun", "utun", "wg", "cni")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def lan_urls(host: str, port: int) -> list[str]:
    """Where a server bound to the address `host` is on the local network, the likeliest first."""
    if is_loopback(host):
        return []
    if not ipaddress.ip_address(host).is_unspecified:
        return [url_of(host, port)]
    down = {name for name, link in psutil.net_if_stats().items() if not link.isup}
    found = [
        (name.lower().startswith(VIRTUAL), not one.address.startswith("192.168."), one.address)
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if name not in down
        and one.family == socket.AF_INET
        and not one.address.startswith(("127.", "169.254."))
    ]
    return [url_of(address, port) for *_, address in sorted(found)]
