"""What HTTP services and OpenAI-compatible endpoints expect, and what their replies mean."""
