"""Real chat front-ends around one scripted bot. `serve` starts one on a free loopback port."""

from tests.chats.serving import serve

__all__ = ["serve"]
