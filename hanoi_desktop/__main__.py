import sys

from hanoi_desktop.cli.main import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()  # A bundle starts its helper processes through this same executable.
    sys.exit(main())
