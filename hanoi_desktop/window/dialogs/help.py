from html import escape

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtWidgets import QDialogButtonBox, QMessageBox, QTextBrowser, QWidget

from hanoi_desktop import __version__
from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.rules import VARIANTS
from hanoi_desktop.window.dialogs.base import Dialog
from hanoi_desktop.window.widgets.action_set import ActionSet, plain_text, shortcut_text


def show_help(parent: QWidget, actions: ActionSet) -> None:
    sections = {
        tr("The rules"): tr(
            "Bring the disks to the goal. Move one disk at a time, from the top of a peg, and "
            "never put it on a smaller one. Where there are arrows under the pegs, a disk must "
            "follow one."
        ),
        tr("Playing"): tr(
            "Drag a disk, click two pegs, or press their numbers. Press ▶ at any time and the "
            "solver carries on from there; grab a disk and it stops. Everything can be undone."
        ),
        tr("Recursion"): tr(
            "To move n disks, move n − 1 of them to the spare peg, move the largest, and move the "
            "n − 1 back onto it. Each smaller tower is moved in the same way: 2ⁿ − 1 moves in all."
        ),
        tr("The stack method"): tr(
            "In the adjacent puzzle each peg is a stack, and there are four actions: L→M, M→L, M→R "
            "and R→M. Two rules leave exactly one at each step: never put a disk on a smaller one, "
            "and never undo the last action. That takes 3ⁿ − 1 moves, and no recursion."
        ),
        **{kind.title(): kind.summary() for kind in VARIANTS.values() if not kind.has_plain_disks},
    }
    keys = [("1 – 8", tr("Lift from a peg, or put down on it")), ("Esc", tr("Put the disk back"))]
    shown = (one for one in actions.values() if one.isVisible() and shortcut_text(one))
    keys += [(shortcut_text(one), plain_text(one)) for one in shown]
    page = "".join(
        f"<h3>{escape(title)}</h3><p>{escape(text)}</p>" for title, text in sections.items()
    )
    page = page.replace(" − ", "&nbsp;−&nbsp;")  # A formula stays on one line.
    page += f"<h3>{tr('Shortcuts')}</h3><table cellpadding=2>"
    page += "".join(f"<tr><td><b>{escape(key)}</b>&emsp;<td>{escape(text)}" for key, text in keys)

    dialog, browser = Dialog(parent, tr("Help")), QTextBrowser()
    browser.document().setDocumentMargin(14)
    browser.setHtml(page + "</table>")
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    dialog.lay_out(browser, buttons)
    dialog.resize_within_screen(QSize(600, 560))
    dialog.show()


def show_about(parent: QWidget) -> None:
    box = QMessageBox(parent)
    box.setWindowTitle(tr("About Hanoi Desktop"))
    box.setIconPixmap(parent.windowIcon().pixmap(72))
    box.setText(f"<h3>{tr('Hanoi Desktop')} {__version__}</h3>")
    box.setInformativeText(
        tr(
            "Play, solve and study the Tower of Hanoi.\n\nThe source is under the MIT licence. "
            "Built with Qt {qt}, NumPy and FFmpeg. The bundle includes x264 and x265, and is "
            "distributed under the GPL, version 3.",
            qt=qVersion(),
        )
    )
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
