"""`python -m davinci_core` is the `davinci` command."""

import sys

from davinci_core.cli import main

if __name__ == "__main__":
    sys.exit(main())
