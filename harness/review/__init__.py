"""Decisions on review items, edits to goldens, and the web app."""
