"""Private: what Texas Hold 'Em adds to the shared turn."""
