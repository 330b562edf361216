"""Private: `robotable ricochet`."""
