"""The addresses that a server can be reached at. No packet is sent to find them."""

from dataclasses import dataclass
from ipaddress import ip_address

import ifaddr

# Containers, virtual machines and tunnels have addresses that a phone on the Wi-Fi cannot reach.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
    "hyper-v",
)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the home network's first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (is_loopback(ip.ip) or ip_address(ip.ip).is_link_local)
    ]
    return [address for *_rank, address in sorted(found)]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@dataclass(frozen=True)
class Listening:
    address: str
    port: int
    public_url: str | None = None

    @property
    def local_url(self) -> str:
        return self._url("127.0.0.1" if self._everywhere else self.address)

    @property
    def lan_urls(self) -> list[str]:
        """These are looked up each time, because a laptop may join the Wi-Fi after the server starts."""
        if is_loopback(self.address):
            return []
        return [self._url(host) for host in (lan_addresses() if self._everywhere else [self.address])]

    @property
    def _everywhere(self) -> bool:
        return ip_address(self.address).is_unspecified

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"
