"""Pixels: fonts, a canvas, and what makes a drawing look scanned, photographed or written."""
