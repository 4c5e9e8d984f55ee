"""Sending one alert to one destination. No message here holds more of an address than its host."""

import hmac
import time
from base64 import b64encode
from collections.abc import Callable
from html import escape
from typing import Any
from urllib.parse import urlsplit

import httpx

from harness.daily.messages import MOST_BYTES, Alert
from harness.records.settings.daily import Destination, WebhookFormat

RETRY_DELAYS = (1.0, 4.0)
_TIMEOUT = 10
_WECOM_BYTES = 2048
_DISCORD_CHARACTERS = 2000
_FORMATS: dict[str, WebhookFormat] = {
    "hooks.slack.com": "slack",
    "discord.com": "discord",
    "discordapp.com": "discord",
    "open.feishu.cn": "feishu",
    "open.larksuite.com": "feishu",
    "oapi.dingtalk.com": "dingtalk",
    "qyapi.weixin.qq.com": "wecom",
}
_REFUSAL_FIELDS = {"feishu": "code", "dingtalk": "errcode", "wecom": "errcode"}
"""These services refuse a message with HTTP 200 and a code that is not 0."""
_BAD_REQUEST_ERRORS = (httpx.HTTPError, httpx.InvalidURL, ValueError)


def deliver(alert: Alert, to: Destination, *, retry: bool = True) -> str | None:
    """Why it could not be delivered, or None if it was."""
    return _with_retries(lambda: _post(alert, to) if _is_web(to.url) else _notify(alert, to), retry)


def ping(url: str) -> str | None:
    def fetch() -> str | None:
        response = httpx.get(url.strip(), timeout=_TIMEOUT, follow_redirects=True)
        return None if response.is_success else f"HTTP {response.status_code}"

    return _with_retries(fetch)


def public_name(url: str) -> str:
    """In Apprise's URLs, even the host may be a token."""
    try:
        return (_is_web(url) and urlsplit(url.strip()).hostname) or url.split(":")[0].strip()
    except ValueError:
        return "a webhook"


def format_of(to: Destination) -> WebhookFormat:
    return to.format or _FORMATS.get(public_name(to.url), "json")


def _is_web(url: str) -> bool:
    return url.strip().lower().startswith(("http://", "https://"))


def _with_retries(send: Callable[[], str | None], retry: bool = True) -> str | None:
    for delay in (0, *(RETRY_DELAYS if retry else ())):
        time.sleep(delay)
        try:
            problem = send()
        except _BAD_REQUEST_ERRORS as error:
            problem = type(error).__name__
        if problem is None:
            break
    return problem


def _post(alert: Alert, to: Destination) -> str | None:
    kind = format_of(to)
    url = httpx.URL(to.url.strip())
    body = _body(alert, kind)
    if to.secret and kind == "feishu":
        now = str(int(time.time()))
        body |= {"timestamp": now, "sign": _signature(f"{now}\n{to.secret}", "")}
    if to.secret and kind == "dingtalk":
        now = str(round(time.time() * 1000))
        signature = _signature(to.secret, f"{now}\n{to.secret}")
        url = url.copy_merge_params({"timestamp": now, "sign": signature})
    response = httpx.post(url, json=body, timeout=_TIMEOUT)
    if not response.is_success:
        return f"HTTP {response.status_code}"
    if field := _REFUSAL_FIELDS.get(kind):
        reply = response.json()
        code = reply.get(field) if isinstance(reply, dict) else None
        if code not in (0, "0"):
            return f"refused with {field} {code if isinstance(code, int) else 'unknown'}"
    return None


def _body(alert: Alert, kind: WebhookFormat) -> dict[str, Any]:
    match kind:
        case "json":
            return {"text": alert.text(), **alert.model_dump(mode="json")}
        case "slack":
            return {"text": escape(alert.text(), quote=False), "mrkdwn": False}
        case "discord":
            return {"content": alert.text(_DISCORD_CHARACTERS), "allowed_mentions": {"parse": []}}
        case "feishu":
            return {"msg_type": "text", "content": {"text": alert.text()}}
        case "dingtalk":
            return {"msgtype": "text", "text": {"content": alert.text()}, "at": {"isAtAll": False}}
        case "wecom":
            return {"msgtype": "text", "text": {"content": alert.text(_WECOM_BYTES)}}


def _signature(key: str, message: str) -> str:
    return b64encode(hmac.digest(key.encode(), message.encode(), "sha256")).decode()


def _notify(alert: Alert, to: Destination) -> str | None:
    import apprise

    service = apprise.Apprise(asset=apprise.AppriseAsset(image_url_mask="", image_url_logo=""))
    if not service.add(to.url.strip()):
        return "Apprise does not understand this URL"
    # Apprise sends a text that is too long as it is, and adds a little around the title.
    room = min(MOST_BYTES, max(service[0].body_maxlen - 20, 140))
    title, _, body = alert.text(room).partition("\n")
    kind = apprise.NotifyType
    sent = service.notify(
        title=title,
        body=body,
        body_format=apprise.NotifyFormat.TEXT,
        notify_type=kind.SUCCESS if alert.events == ("recovery",) else kind.FAILURE,
    )
    return None if sent else "the service could not be reached, or refused it"
