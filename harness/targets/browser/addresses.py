"""The parts of a target's address, and the forms of it that are safe to show."""

from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

from harness.records.target import Credentials, TargetSpec

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}
_LOOPBACK = ("localhost", "127.", "::1")
_LONGEST = 300


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    host = parts.netloc.rpartition("@")[2].lower()
    return f"{parts.scheme}://{host.removesuffix(_DEFAULT_PORTS.get(parts.scheme, ''))}"


def without_login(url: str) -> str:
    parts = urlsplit(url)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()


def bare(url: str) -> str:
    """Without login, query and fragment, any of which may be secret."""
    address = origin_of(url) + urlsplit(url).path
    return address if len(address) <= _LONGEST else f"{address[:_LONGEST]}…"


def credentials_of(spec: TargetSpec) -> Credentials | None:
    url = urlsplit(spec.url)
    if spec.basic_auth or not url.username:
        return spec.basic_auth
    return Credentials(username=unquote(url.username), password=unquote(url.password or ""))


def proxy_for(spec: TargetSpec, address: str | None = None) -> str | None:
    """The chain's proxy, or else the one that the environment sets for the address, or the chat."""
    url = urlsplit(address or spec.url)
    host = url.hostname or ""
    if spec.proxy or host.startswith(_LOOPBACK) or proxy_bypass(host):
        return spec.proxy
    return getproxies().get(url.scheme)
