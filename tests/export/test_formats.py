import re
from xml.etree import ElementTree

import av
import numpy as np
import pytest
from PySide6.QtGui import QImage

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.export.formats import Option, formats
from hanoi_desktop.export.limits import TooLarge
from hanoi_desktop.export.picture import Picture
from hanoi_desktop.export.request import HOLD, LEAD_IN, RESULT_HOLD, ExportRequest
from hanoi_desktop.export.storyboard import storyboard_cell
from hanoi_desktop.export.writer import check_extent, export
from hanoi_desktop.game.game import Game
from hanoi_desktop.game.recording import Excerpt, Recording
from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.solvers.solve import solve
from tests.special_model import TOWERS
from tests.support import new_game, play

pytestmark = pytest.mark.usefixtures("qapp")


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return (
        np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].astype(int)
    )


def unlike(one, other):
    """The share of pixels that clearly differ in brightness. H.264 keeps hue at half the size."""
    return (abs((one - other) @ (0.2126, 0.7152, 0.0722)) > 40).mean()


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("extension", ["gif", "mp4"])
def test_a_video_shows_the_range_and_lasts_as_promised(tmp_path, extension, theme):
    excerpt = new_game(disks=4).excerpt().cut(3, 10)
    request = ExportRequest(excerpt, extension, (482, 270), speed=8, theme=theme)
    export(request, path := tmp_path / f"汉诺 塔.{extension}")
    with av.open(path) as container:
        stream = container.streams.video[0]
        codec = stream.codec_context
        frames = [frame.to_ndarray(format="rgb24") for frame in container.decode(stream)]
        assert container.duration / av.time_base == pytest.approx(LEAD_IN + 1 + HOLD, abs=0.05)
        assert extension == "gif" or (codec.name, codec.pix_fmt) == ("h264", "yuv420p")
    first, last = (pixels(Picture(request).show(cursor).image()) for cursor in (2, 10))
    assert unlike(first, last) > 0.02
    assert unlike(frames[0], first) < 0.001
    assert max(unlike(frame, last) for frame in frames[-30:]) < 0.001
    assert abs(frames[-1] - last).mean() < 3


def test_an_odd_size_still_gives_h264(tmp_path):
    export(
        ExportRequest(new_game(disks=1).excerpt(), "mp4", (321, 201), 30),
        path := tmp_path / "a.mp4",
    )
    with av.open(path) as container:
        assert next(container.decode(video=0)).width == 320


def test_stills_show_the_position(tmp_path):
    request = ExportRequest(new_game().excerpt().still(4), "png")
    export(request, tmp_path / "a.png")
    assert unlike(pixels(QImage(tmp_path / "a.png")), pixels(Picture(request).show(4).image())) == 0
    export(request._replace(format="svg"), tmp_path / "a.svg")
    texts = {text.strip() for text in ElementTree.parse(tmp_path / "a.svg").getroot().itertext()}
    assert {"Move 4 of 7", "Disk 3 from a to b"} <= texts


@pytest.mark.parametrize(
    ("disks", "show", "pages"), [(4, (), 1), (4, ("calls",), 1), (5, (), 2), (6, ("map",), 4)]
)
def test_a_storyboard_of_four_disks_fits_one_page(tmp_path, disks, show, pages):
    request = ExportRequest(new_game(disks=disks).excerpt(), "pdf", show=show)
    export(request, path := tmp_path / "a.pdf")
    assert len(re.findall(rb"/Type /Page\b", path.read_bytes())) == request.pages == pages


@pytest.mark.parametrize("show", [(), ("tree",), ("calls",), ("map", "tree")])
def test_a_storyboards_disks_keep_their_size_beside_any_view(show):
    request = ExportRequest(new_game(disks=4).excerpt(), "pdf", show=show)
    assert storyboard_cell(request)._scene.geometry.pitch >= 18


@pytest.mark.parametrize(
    ("show", "texts"),
    [
        ("calls", {"hanoi", "via", "waits at line 9"}),
        ("tree", {"3 disks left→right"}),
        ("map", {"start"}),
        ("actions", {"✗ empty stack", "[3, 2]", "✓ allowed"}),
    ],
)
def test_a_drawing_shows_the_study_view(tmp_path, show, texts):
    excerpt = new_game(variant="adjacent").excerpt().still(2)
    export(ExportRequest(excerpt, "svg", show=(show,)), tmp_path / "a.svg")
    assert texts <= {
        text.strip() for text in ElementTree.parse(tmp_path / "a.svg").getroot().itertext()
    }


@pytest.mark.parametrize("extension", ["gif", "mp4"])
def test_a_video_with_study_views_keeps_their_colours(tmp_path, extension):
    request = ExportRequest(new_game().excerpt(), extension, (640, 360), 8, show=("calls", "tree"))
    export(request, path := tmp_path / f"a.{extension}")
    with av.open(path) as container:
        *_, last = (frame.to_ndarray(format="rgb24") for frame in container.decode(video=0))
    assert abs(last - pixels(Picture(request).show(7).image())).mean() < 3


@pytest.mark.parametrize(
    ("options", "show", "cause"),
    [
        ({"pegs": 4}, ("map",), "three pegs"),
        ({}, ("actions",), "adjacent puzzle"),
        ({"variant": "cyclic", "pegs": 4}, ("tree",), "from a search"),
        ({}, ("calls", "map"), "one view"),
    ],
)
def test_a_view_that_does_not_apply_is_refused(tmp_path, options, show, cause):
    with pytest.raises(HanoiError, match=cause):
        export(ExportRequest(new_game(**options).excerpt(), "png", show=show), tmp_path / "a.png")


@pytest.mark.parametrize("extension", formats())
def test_a_puzzle_that_needs_no_moves_can_be_exported(tmp_path, extension):
    export(
        ExportRequest(new_game(start="a", goal="a").excerpt(), extension, (320, 200)),
        tmp_path / "out",
    )
    assert ((tmp_path / "out").stat().st_size > 0) == (extension != "txt")


def test_a_long_solution_defaults_to_about_a_minute():
    assert ExportRequest(new_game(disks=64).excerpt(), "mp4").seconds == pytest.approx(62.2)


@pytest.mark.parametrize(
    ("extension", "size"),
    [("txt", "351 EB"), ("pdf", "quintillion pages"), ("gif", "billion years")],
)
def test_the_impossible_is_refused_with_a_range_that_is_possible(tmp_path, extension, size):
    request = ExportRequest(new_game(disks=64).excerpt(), extension, speed=1)
    with pytest.raises(TooLarge, match=size) as refusal:
        export(request, tmp_path / "out")
    check_extent(request._replace(excerpt=request.excerpt.cut(1, refusal.value.moves_that_fit)))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("extension", ["gif", "mp4"])
def test_a_video_in_real_time_lasts_as_the_game_did_and_ends_with_the_result(tmp_path, extension):
    game = Game(Recording(parse_puzzle(disks=2)), iter([0, 5, 6, 7.5]).__next__)
    play(game, "ac ab cb")
    request = ExportRequest(game.excerpt(), extension, (480, 270), real_time=True)
    export(request, path := tmp_path / f"a.{extension}")
    with av.open(path) as container:
        *_, last = (frame.to_ndarray(format="rgb24") for frame in container.decode(video=0))
        assert container.duration / av.time_base == pytest.approx(
            LEAD_IN + 2.85 + RESULT_HOLD, abs=0.05
        )
    with_result, plain = (
        pixels(Picture(request).show(3, 1, clock).image()) for clock in (2.5, None)
    )
    assert unlike(last, with_result) < 0.001 < unlike(last, plain)


@pytest.mark.parametrize("variant", TOWERS)
def test_special_disks_in_every_format_and_no_view_that_does_not_apply(qapp, variant, tmp_path):
    puzzle = parse_puzzle(variant=variant, disks=2)
    excerpt = Excerpt.solution(puzzle, solve(puzzle))
    for suffix, row in formats().items():
        moves = excerpt if Option.RANGE in row.options else excerpt.still(1)
        export(ExportRequest(moves, suffix, (320, 240), 20, stacks=True), tmp_path / f"a.{suffix}")
        assert (tmp_path / f"a.{suffix}").stat().st_size > 0
    for view, why in (("map", "only the peg of each disk"), ("calls", "No recursion")):
        with pytest.raises(HanoiError, match=why):
            export(ExportRequest(excerpt, "png", show=(view,)), tmp_path / "b.png")


def test_a_storyboard_that_ends_at_a_mixed_goal_gives_its_room_to_the_board(qapp):
    puzzle = parse_puzzle(variant="bicolour", disks=2)
    excerpt = Excerpt.solution(puzzle, solve(puzzle))
    whole, part = (
        storyboard_cell(ExportRequest(moves, "pdf"))._scene.geometry
        for moves in (excerpt, excerpt.cut(1, 5))
    )
    assert (whole.goal_area is None, part.goal_area is None) == (True, False)
    assert whole.pitch > 1.5 * part.pitch
