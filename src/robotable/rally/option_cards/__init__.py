"""Private: the option cards (R42 to R69). Each is a subclass of `card.OptionCard`."""
