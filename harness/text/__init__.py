"""Reading and cleaning text, with no model and no browser."""
