"""GIF and MP4, a frame at a time."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, BinaryIO, TypeVar

import av
import numpy as np
from av.filter import Graph
from av.video.reformatter import Colorspace, VideoReformatter
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from hanoi_desktop.base.progress import Progress
from hanoi_desktop.export.picture import Picture
from hanoi_desktop.export.request import LEAD_IN, ExportRequest
from hanoi_desktop.game.real_time import Instant, RealTime
from hanoi_desktop.game.speed import flight_progress

# GIF delays come in steps of 10 ms.
FRAME_RATES = {"gif": 25, "mp4": 30}

_Pixel = TypeVar("_Pixel", np.uint8, np.uint16)
_Converter = Callable[[QImage], av.VideoFrame]
_INDEX_BYTES_A_FRAME = 24
_BT709 = "colorprim=bt709:transfer=bt709:colormatrix=bt709"


def moments(request: ExportRequest) -> Iterator[tuple[int, float] | Instant]:
    """For each frame: the cursor, how far its move has come, and in real time the clock."""
    excerpt, rate, speed = request.excerpt, FRAME_RATES[request.format], request.moves_a_second
    replay = RealTime(excerpt) if request.real_time else None
    for frame in range(round(request.seconds * rate)):
        seconds = Fraction(frame - round(LEAD_IN * rate), rate)
        moves, phase = divmod(seconds * Fraction(speed), 1)
        if replay:
            yield replay.at(float(seconds))
        elif moves < 0:
            yield excerpt.first - 1, 1.0
        elif moves < excerpt.length:
            yield excerpt.first + moves, flight_progress(float(phase), speed)
        else:
            yield excerpt.last, 1.0


def write_video(request: ExportRequest, file: BinaryIO, progress: Progress) -> None:
    # H.264 needs even sides.
    width, height = (side - side % 2 for side in request.size)
    picture, rate = Picture(request._replace(size=(width, height))), FRAME_RATES[request.format]
    # With room for its index at the front, an MP4 plays before all of it has arrived.
    index = {"moov_size": str(4096 + _INDEX_BYTES_A_FRAME * round(request.seconds * rate))}
    with av.open(file, "w", request.format, index if request.format == "mp4" else {}) as container:
        if request.format == "gif":
            stream = container.add_stream("gif", rate, width=width, height=height, pix_fmt="pal8")
            convert = _to_palette(picture, request)
        else:
            options = {"preset": "veryfast", "crf": "20", "x264-params": _BT709}
            stream = container.add_stream("libx264", rate, options, width=width, height=height)
            convert = _to_yuv()
        assert isinstance(stream, av.VideoStream)
        stream.codec_context.thread_type = "FRAME"
        shown = None
        for number, moment in enumerate(moments(request)):
            if moment != shown:
                frame, shown = convert(picture.show(*moment).image()), moment
            frame.pts, frame.time_base = number, Fraction(1, rate)
            container.mux(stream.encode(frame))
            progress(number / rate / request.seconds)
        container.mux(stream.encode())


def _pixels(image: QImage, kind: type[_Pixel]) -> NDArray[_Pixel]:
    """A view, good for as long as the image lives."""
    return np.frombuffer(image.constBits(), kind).reshape(image.height(), -1)


def _frame(image: QImage) -> av.VideoFrame:
    pixels = _pixels(image, np.uint8).reshape(image.height(), image.width(), 4)
    return av.VideoFrame.from_numpy_buffer(pixels, "bgra")


def _to_yuv() -> _Converter:
    reformatter = VideoReformatter()
    return lambda image: reformatter.reformat(
        _frame(image), format="yuv420p", dst_colorspace=Colorspace.ITU709
    )


def _to_palette(picture: Picture, request: ExportRequest) -> _Converter:
    """One palette for all frames, and a table from each 16-bit colour to its nearest entry."""
    # These frames, with a disk in flight, have every colour that any other frame has.
    excerpt = request.excerpt
    cursors = min(excerpt.first, excerpt.last), (excerpt.first + excerpt.last) // 2, excerpt.last
    samples = [picture.show(cursor, 0.4).image() for cursor in cursors]
    if request.real_time:
        samples.append(picture.show(*RealTime(excerpt).at(request.seconds)).image())
    graph = Graph()
    source = graph.add_buffer(
        width=picture.size.width(),
        height=picture.size.height(),
        format=av.VideoFormat("bgra"),
        time_base=Fraction(1),
    )
    graph.link_nodes(source, graph.add("palettegen"), graph.add("buffersink")).configure()
    for sample in samples:
        graph.vpush(_frame(sample))
    graph.vpush(None)
    # The last entry is transparent, which lets the encoder leave out what has not changed.
    palette = graph.vpull().to_ndarray(format="argb").reshape(256, 4)
    colours = palette[:255].copy().view(">u4").ravel().tolist()
    every = np.arange(1 << 16, dtype=np.uint16).tobytes()
    swatch = QImage(every, 256, 256, QImage.Format.Format_RGB16)
    swatch = swatch.convertToFormat(QImage.Format.Format_Indexed8, colours)
    nearest = _pixels(swatch, np.uint8).ravel().copy()

    def convert(image: QImage) -> av.VideoFrame:
        small = image.convertToFormat(QImage.Format.Format_RGB16)
        planes: Any = nearest.take(_pixels(small, np.uint16)), palette  # PyAV's stubs lack pal8.
        return av.VideoFrame.from_ndarray(planes, "pal8")

    return convert
