"""Other tools' tests to a chain. Their files are only read: nothing in them is run."""
