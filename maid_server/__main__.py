"""`python -m maid_server` is the `maid` command."""

from maid_server.cli import main

if __name__ == "__main__":
    main()
