"""Private: refereeing one given turn from a file."""
