"""Private: RoboRally's own routes."""
