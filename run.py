"""`python run.py ARGS` is `raven ARGS`. With no arguments it opens a window on a match."""

from raven.cli import main

if __name__ == "__main__":
    main()
