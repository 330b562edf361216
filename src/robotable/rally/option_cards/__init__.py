"""Private: the option cards (R42 to R69). Each is a unit that overrides hooks of `card.OptionCard`."""
