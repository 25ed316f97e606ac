"""Carrying out an export order."""

from pathlib import Path
from typing import BinaryIO

from hanoi_desktop.export.order import LISTS, STILLS, VIDEOS, Order
from hanoi_desktop.files.disk import replacing
from hanoi_desktop.files.move_writers import write_moves
from hanoi_desktop.progress import Progress, unwatched


def export(order: Order, path: Path, progress: Progress = unwatched) -> None:
    order.check(path.parent)
    with replacing(path) as file:
        if order.format in LISTS:
            for done, piece in write_moves(order.excerpt, LISTS[order.format], stacks=order.stacks):
                file.write(piece)
                progress(done / max(order.excerpt.length, 1))
        else:
            _draw(order, file, progress)


def _draw(order: Order, file: BinaryIO, progress: Progress) -> None:
    # Imported late, so that lists need neither Qt nor PyAV.
    from hanoi_desktop.export import pages

    if order.format in VIDEOS:
        from hanoi_desktop.export.video import write_video

        write_video(order, file, progress)
    elif order.format in STILLS:
        file.write(pages.png(order) if order.format == "png" else pages.svg(order))
    else:
        file.write(pages.storyboard(order, progress))
