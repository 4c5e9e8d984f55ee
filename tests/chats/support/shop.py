"""The shop's pages that both chats have beside them: help articles and sign-in links."""

import os

from fastapi import FastAPI
from fastapi.responses import HTMLResponse, RedirectResponse

from tests.chats.support.assistant import ARTICLES

BUGS = frozenset(os.environ.get("CHAT_BUGS", "").split())


def create_site():
    site = FastAPI()

    @site.get("/help/{name}")
    def article(name: str):
        if name not in ARTICLES:
            return HTMLResponse("No such article", 404)
        return HTMLResponse("<h1>{}</h1><p>{}</p>".format(*ARTICLES[name]))

    @site.get("/sign-in/{role}")
    def sign_in(role: str):
        response = RedirectResponse("/")
        response.set_cookie("role", role, httponly=True)
        return response

    return site
