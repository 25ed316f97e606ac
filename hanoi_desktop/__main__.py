import sys

from hanoi_desktop.runner.child import BUNDLE_SWITCH

if __name__ == "__main__":
    if sys.argv[1:2] == [BUNDLE_SWITCH]:
        from hanoi_desktop.runner.child.main import main as run_program

        run_program(sys.argv[2:])
        sys.exit()
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()  # A bundle starts its helper processes through this same executable.
    from hanoi_desktop.cli.main import main

    sys.exit(main())
