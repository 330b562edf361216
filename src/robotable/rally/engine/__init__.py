"""Private: the state of a race, its actions and events, and the referee that works through it."""
