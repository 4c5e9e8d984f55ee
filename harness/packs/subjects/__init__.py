"""The things in the pictures. Each is invented as data first, and drawn from that data."""
