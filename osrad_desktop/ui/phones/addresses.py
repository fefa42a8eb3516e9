"""Which of this computer's addresses phones may be let in on. Finding out sends no packet."""

import os
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

ONLY_ADDRESS = "OSRAD_PHONE_ADDRESS"

# The likeliest to be a home's Wi-Fi come first: containers and VPNs favour the next two.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16", "127.0.0.0/8")))


def private(addresses: Iterable[str]) -> list[str]:
    """Those that the internet cannot reach, the best first."""
    found = set()
    for address in addresses:
        try:
            found.add(IPv4Address(address))
        except ValueError:
            continue
    return [str(address) for network in _PRIVATE for address in sorted(found) if address in network]


def choose(addresses: Iterable[str], last: str) -> str | None:
    """The one that was used `last`, if it is still there."""
    choices = private(addresses)
    return last if last in choices else next(iter(choices), None)


def reaches_phones(address: str) -> bool:
    return not address.startswith("127.")


def own_addresses() -> list[str]:
    import ifaddr

    if only := os.environ.get(ONLY_ADDRESS):
        return [only]
    return [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
