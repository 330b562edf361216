"""Private: the course, its robots, and how cards and the floor move them."""
