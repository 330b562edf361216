"""What generates files from the Python source. Run `python -m tools.generate`."""
