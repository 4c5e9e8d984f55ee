"""The OCR worker. It imports nothing else of ours, so that the container needs only this folder."""
