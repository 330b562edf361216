"""Private: measuring courses by races between bots, and making new ones."""
