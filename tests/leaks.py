"""Secrets in the spellings that chats give them, and a search for what is left of one."""

import html
import json
import re
import string
from base64 import b64encode
from urllib.parse import quote, quote_plus, unquote

PIECE = 12
SPELLINGS = {
    "as it is": lambda secret: secret,
    "upper case": str.upper,
    "bold in part": lambda secret: f"{secret[:7]}**{secret[7:15]}**{secret[15:]}",
    "code in part": lambda secret: f"`{secret[:9]}`{secret[9:]}",
    "wrapped": lambda secret: "\n".join(re.findall(".{1,9}", secret)),
    "zero-width spaces": "\u200b".join,
    "JSON": lambda secret: json.dumps({"key": secret}).replace("/", "\\/"),
    "encodeURIComponent": lambda secret: quote(secret, safe="!*'()"),
    "form data": quote_plus,
    "HTML": html.escape,
    "base64": lambda secret: b64encode(f"user:{secret}".encode()).decode(),
}


def random_secret(chance):
    alphabet = string.ascii_letters + string.digits + chance.choice(["", "-_", "/+=", "!(\"&'"])
    return "".join(chance.choices(alphabet, k=chance.randrange(16, 60)))


def leaked_piece(secret, text):
    """Some 12 characters of the secret that a reader could get from the text, or None."""
    views = [text, unquote(text), html.unescape(text), re.sub(r"[*`\\\n\u200b]", "", text)]
    seen = "\0".join(views).lower()
    for spelled in (secret, b64encode(f"user:{secret}".encode()).decode()[8:-4]):
        for at in range(len(spelled) - PIECE + 1):
            if (piece := spelled[at : at + PIECE]).lower() in seen:
                return piece
    return None


def everything_written(folder, output=""):
    """The console's text and every file below the folder."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return "\0".join([output, *(path.read_bytes().decode(errors="replace") for path in files)])
