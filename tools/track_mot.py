#!/usr/bin/env python3
"""The same as `mot track`."""

import sys

from mot.cli.app import main

if __name__ == "__main__":
    main(["track", *sys.argv[1:]])
