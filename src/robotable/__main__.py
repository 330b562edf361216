"""`python -m robotable`, the same as the `robotable` command."""

from robotable.cli import main

if __name__ == "__main__":
    main()
