"""Private: the compiled part of the RoboRally vector environment. The rules are the simulator's."""
