"""The review app: pages over the history, and forms for the decisions."""
