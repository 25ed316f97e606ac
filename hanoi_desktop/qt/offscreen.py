import os
import sys

from PySide6.QtWidgets import QApplication

from hanoi_desktop.qt.language import use_language


def start_offscreen(language: str | None) -> None:
    """Make Qt ready to draw and translate in a process that has no window."""
    if not QApplication.instance():
        os.environ["QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM"] = "1"  # no icon in the Dock
        # Elsewhere the native platform needs no screen, and only it finds the system's fonts.
        platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
        QApplication(["hanoi-desktop", *platform])
        use_language(language)
