import gc
import multiprocessing

import pytest
from PySide6.QtCore import QEvent, QSettings, QThread, QThreadPool, QTimer
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.qt.language import use_language
from hanoi_desktop.window.app import App
from hanoi_desktop.window.startup import enlarge_small_font
from tests.window.user import User

_MAY_RUN = QThread | QThreadPool | QTimer


@pytest.fixture
def launch(qtbot, qapp, tmp_path):
    """Starts the app with its files in a temporary folder, and ends it again."""
    qapp.setStyle("Fusion")
    enlarge_small_font(qapp)
    # Qt's file dialog keeps settings of its own.
    for form in (QSettings.Format.NativeFormat, QSettings.Format.IniFormat):
        QSettings.setPath(form, QSettings.Scope.UserScope, str(tmp_path / "qt"))
    users = []

    def start(opening=None, language="en", **options):
        app = App(tmp_path / "home", parse_puzzle(**options) if options else opening, language)
        users.append(User(qtbot, app))
        return users[-1]

    yield start
    for user in users:
        user.quit()
    # Whatever is alive counts, whether or not it has a parent.
    alive = [
        found for found in gc.get_objects() if issubclass(type(found), _MAY_RUN) and isValid(found)
    ]
    assert not [
        one
        for one in alive
        if isinstance(one, QThread) and one.isRunning() and one is not qapp.thread()
    ]
    assert not [one for one in alive if isinstance(one, QThreadPool) and one.activeThreadCount()]
    assert not [one for one in alive if isinstance(one, QTimer) and one.isActive()]
    assert not multiprocessing.active_children()
    # Left to the garbage collector, they might be destroyed in a later test's worker thread.
    for user in users:
        for part in (user.app.window, user.services, user.services.settings.store, user.app):
            part.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    use_language("en")
