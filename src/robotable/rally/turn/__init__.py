"""Private: the turn that classic and Hold 'Em share."""
