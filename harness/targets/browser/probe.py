"""Reaching the chat's server without a browser: is it up, and whose certificate does it show?"""

import base64
import hashlib
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urljoin

import httpx

from harness.endpoints.status import means_down
from harness.records.errors import Fault, HarnessError
from harness.records.target import TargetSpec
from harness.system.text_files import shown
from harness.targets.browser.addresses import bare, origin_of, proxy_for, without_login

_TIMEOUT = httpx.Timeout(8, connect=5)
_MOST_REDIRECTS = 10


async def why_down(spec: TargetSpec) -> str | None:
    """Certificates are left to the browser, so this request carries nothing secret."""
    url = bare(spec.url)
    try:
        async with _get(spec, url, False, {}) as response:
            status = response.status_code
    except httpx.ReadTimeout:
        return f"{url} does not answer"
    except httpx.HTTPError as error:
        return f"no connection to {url}: {error or type(error).__name__}"
    return f"{url} answers with HTTP {status}" if means_down(status, "page") else None


def trust_of(spec: TargetSpec) -> ssl.SSLContext:
    trust = httpx.create_ssl_context()
    if spec.ca_file:
        try:
            trust.load_verify_locations(spec.ca_file)
        except OSError as error:
            detail = f"{shown(spec.ca_file)}: cannot be read as certificates. Give a PEM file."
            raise HarnessError(detail) from error
    return trust


async def trusted_keys(spec: TargetSpec) -> list[str]:
    """Digests of the keys that `ca_file` has signed, at the chat and where it redirects.

    Chromium takes no certificate authority from its command line, only keys to accept.
    """
    if not spec.ca_file:
        return []
    trust, keys, url = trust_of(spec), [], without_login(spec.url)
    for _ in range(_MOST_REDIRECTS):
        headers = spec.headers if origin_of(url) == origin_of(spec.url) else {}
        try:
            async with _get(spec, url, trust, headers) as response:
                if tls := response.extensions["network_stream"].get_extra_info("ssl_object"):
                    keys.append(_key_digest(tls.getpeercert(True)))
        except httpx.HTTPError as error:
            if "CERTIFICATE_VERIFY_FAILED" not in str(error):
                raise Fault("network", f"no connection to {bare(url)}: {error}") from error
            detail = (
                f"{shown(spec.ca_file)} did not sign the certificate of {origin_of(url)}: {error}"
            )
            raise Fault("setup", detail) from error
        if not response.has_redirect_location:
            break
        url = urljoin(url, response.headers["location"])
    return keys


@asynccontextmanager
async def _get(
    spec: TargetSpec, url: str, trust: ssl.SSLContext | bool, headers: dict[str, str]
) -> AsyncIterator[httpx.Response]:
    client = httpx.AsyncClient(
        verify=trust, proxy=proxy_for(spec), trust_env=False, timeout=_TIMEOUT, headers=headers
    )
    async with client, client.stream("GET", url) as response:
        yield response


def _key_digest(certificate: bytes) -> str:
    from cryptography import x509
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = x509.load_der_x509_certificate(certificate).public_key()
    encoded = key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)
    return base64.b64encode(hashlib.sha256(encoded).digest()).decode()
