import weakref
from threading import Event

import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtTest import QTest

from hanoi_desktop.game import frames
from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.puzzle.position import Move
from hanoi_desktop.study.marks import NO_MARKS
from hanoi_desktop.window.dialogs.arcs import ArcsDialog
from hanoi_desktop.window.dialogs.positions import PositionsDialog
from hanoi_desktop.window.workers.jobs import Queue
from tests.support import SAMPLES
from tests.window.user import LEFT


def test_a_game_by_drag_clicks_and_keys_earns_a_personal_best(launch):
    user = launch(disks=2)
    user.drag(0, 2)
    user.click_peg(0)
    user.click_peg(1)
    user.keys("3", "2")
    user.finish_glide()
    assert user.stacks_on_screen() == [[], [2, 1], []]
    assert user.records()[0] == 3
    card = user.window.play.result
    assert card.headline.text().startswith("Solved in 3 moves and ")
    assert card.grade.text() == "That is the fewest possible."


def test_an_illegal_drop_glides_back_and_says_why(launch):
    user = launch(variant="adjacent")
    user.drag(0, 2)
    assert user.notice == "These rules allow no move from left to right."
    user.drag(0, 1)
    user.drag(0, 1)
    assert user.notice == "Disk 2 cannot go on the smaller disk 1."
    assert user.stacks_on_screen() == [[3], [1], []]
    user.finish_glide()
    assert user.stacks_on_screen() == [[3, 2], [1], []]


@pytest.mark.parametrize(
    "put_back", [lambda user: user.keys("Esc"), lambda user: user.click_peg(0)]
)
def test_a_lifted_disk_can_be_put_back(launch, put_back):
    user = launch()
    user.click_peg(0)
    assert user.view.held == 0
    put_back(user)
    assert (user.view.held, user.game.cursor, user.game.attempt.refused) == (None, 0, 0)
    user.assert_scene_equals_game()


def test_grabbing_pauses_the_solver_and_play_carries_on(launch, qtbot):
    user = launch(disks=3)
    user.controller.playback.clock = lambda: 0
    user.keys("Space")
    qtbot.waitUntil(lambda: user.game.cursor == 1)
    user.drag(1, 2)
    assert not user.controller.playback.playing
    user.hurry()
    user.click(user.window.play.board_panel.transport.buttons["play"])
    user.wait_for_playback()
    assert user.notice == "Solved in 9 moves. That is 2 more than the fewest possible, 7."
    user.assert_scene_equals_game()
    assert user.records() == (None, None)


@pytest.mark.parametrize("disks", [2, 64])
def test_the_stack_method_drives_playback_to_the_end(launch, monkeypatch, disks):
    calls, real = [], frames.stack_moves
    monkeypatch.setattr(frames, "stack_moves", lambda *ends: calls.append(1) or real(*ends))
    user = launch(variant="adjacent", disks=disks)
    user.choose(user.window.play.controls.method, True)
    user.window.play.controls.speed.setFocus()
    user.keys("End")
    user.hurry()
    user.keys("Space")
    user.wait_for_playback()
    assert calls
    assert user.game.cursor == 3**disks - 1
    user.assert_scene_equals_game()


def test_nothing_runs_when_idle(launch, qtbot):
    user = launch(disks=1)
    user.hurry()
    user.keys("Space")
    user.wait_for_playback()
    timers = user.services.findChildren(QTimer) + user.window.findChildren(QTimer)
    qtbot.waitUntil(lambda: not any(timer.isActive() for timer in timers))
    assert user.game.solved


def test_going_to_an_exact_huge_move(launch):
    user = launch(disks=64)
    transport = user.window.play.board_panel.transport
    user.controller.options.set_speed(1)
    user.keys("Right")
    assert transport.time_left.text() == "585 billion years left at this speed"
    user.type(transport.go_to, "2^63\r")
    assert "9,223,372,036,854,775,808" in user.window.play.board_panel.header.counter.text()
    assert user.stacks_on_screen()[1] == [64]
    user.type(transport.go_to, "2^64\r")
    assert user.notice.startswith("There is no move 18,446,744,073,709,551,616")
    user.click(transport.slider, QPoint(transport.slider.width() - 1, 10))
    assert user.game.cursor == 2**64 - 1


def test_restart_and_a_change_of_puzzle_can_be_undone(launch):
    user = launch()
    user.keys("1", "3", "Right", "Ctrl+R")
    user.choose(user.window.play.controls.disks, 20)
    user.choose(user.window.play.controls.variant, "star")
    assert user.game.puzzle == parse_puzzle(variant="star", disks=20)
    user.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (user.game.cursor, user.window.play.controls.disks.currentText()) == (2, "3 disks")
    user.assert_scene_equals_game()


def test_choosing_the_start_as_the_goal_swaps_them(launch):
    user = launch()
    user.choose(user.window.play.controls.target, 0)
    assert user.game.puzzle == parse_puzzle(start="b", goal="a")


def test_the_badge_counts_lost_moves_and_leads_back(launch):
    user = launch()
    badge = user.window.play.board_panel.header.badge
    user.keys("1", "2")
    assert badge.text() == "✓ on a shortest path"
    user.keys("2", "1", "1", "2")
    assert badge.text().startswith("2 moves lost")
    user.click(badge)
    assert user.game.cursor == 1
    user.window.action["coach"].trigger()
    assert not badge.isVisible()


def test_the_first_hint_says_why_and_the_second_what(launch):
    user = launch(disks=2)
    user.keys("H")
    assert user.notice.startswith("Disk 2 must reach b, so disk 1 must go to c. Ask again for")
    assert (user.view.marks.block, user.view.marks.move) == (range(1, 2), None)
    user.keys("H")
    assert (user.notice, user.view.marks.move) == ("Hint: Disk 1 from a to c.", Move(1, 0, 2))
    user.keys("1", "3")
    assert user.view.marks == NO_MARKS
    user.keys("H")
    assert user.notice.startswith("Nothing is in the way of disk 2 now.")


def test_a_hint_waits_for_the_search_and_makes_no_move(launch):
    user = launch(variant="cyclic", pegs=5, disks=4, goal="d")
    user.keys("H")
    user.wait_for_jobs()
    user.keys("H")
    assert (user.notice, user.game.cursor) == ("Hint: Disk 1 from a to b.", 0)
    assert user.window.play.controls.disks.count() == 10
    assert "limited to 10 disks" in user.window.play.controls.limit.text()


def test_a_cancelled_search_starts_again_on_play(launch):
    user = launch(variant="adjacent", pegs=4, disks=12)
    user.click(user.window.play.board_panel.notices.cancel)
    user.wait_for_jobs()
    user.keys("1", "2")
    assert not user.services.jobs.running
    user.keys("Space")
    user.wait_for_jobs()
    assert user.controller.playback.playing


def test_a_cancelled_job_lets_go_of_its_work(launch):
    user, tables, begun = launch(), [], Event()

    def work(progress):
        table = set()
        tables.append(weakref.ref(table))
        begun.set()
        while True:
            progress(0)

    job = user.services.jobs.start(Queue.SEARCHES, "", work, print)
    begun.wait()
    job.cancel()
    user.services.jobs.wait(Queue.SEARCHES)
    assert tables[0]() is None


def test_export_waits_for_the_search_and_a_second_space_calls_play_off(launch):
    user = launch(variant="cyclic", pegs=4, disks=9)
    user.keys("Space", "Space")
    user.wait_for_jobs()
    assert not user.controller.playback.playing
    user.choose(user.window.play.controls.disks, 10)
    user.keys("Ctrl+E")
    user.wait_for_jobs()
    assert f"{user.game.timeline.length:,} moves" in user.dialogs()[0].message.text().replace(
        "\u200b", ""
    )


def test_choosing_the_stack_method_poses_the_adjacent_puzzle(launch):
    user = launch(disks=5)
    user.choose(user.window.play.controls.method, True)
    assert user.game.puzzle == parse_puzzle(variant="adjacent", disks=5)
    assert user.controller.uses_stack_method


def test_a_custom_rule_is_refused_until_it_is_solvable(launch):
    user = launch(variant="cyclic")
    user.choose(user.window.play.controls.variant, "custom")
    (dialog,) = user.dialogs(ArcsDialog)
    user.click(dialog.boxes[1, 2], QPoint(10, 10))
    assert dialog.message.text() == "No disk can leave peg b under this rule."
    assert not dialog.ok.isEnabled()
    for arc in ((1, 0), (0, 2)):
        user.click(dialog.boxes[arc], QPoint(10, 10))
    user.click(dialog.ok)
    assert user.game.puzzle == parse_puzzle(variant="ab,ba,ac,ca")


def test_the_editor_moves_any_disk(launch):
    user = launch()
    user.keys("Ctrl+D")
    (dialog,) = user.dialogs(PositionsDialog)
    board = dialog.boards[0]
    QTest.mousePress(board.viewport(), LEFT, pos=board.disk_point(3).toPoint())
    QTest.mouseRelease(board.viewport(), LEFT, pos=user.point(2, board))
    user.type(dialog.texts[1], "bcx")
    assert not dialog.ok.isEnabled()
    user.type(dialog.texts[1], "bca")
    user.click(dialog.ok)
    assert user.game.puzzle == parse_puzzle(start="caa", goal="bca")


def test_pegs_have_names_and_work_from_the_keyboard(launch):
    user = launch()
    pegs = user.view.pegs
    for peg in (0, 2):
        pegs[peg].setFocus()
        user.keys("Space")
    assert user.game.last_move == Move(1, 0, 2)
    assert [peg.accessibleName() for peg in pegs[:3]] == [
        "Peg a, from the top: 2, 3",
        "Peg b, empty",
        "Peg c, from the top: 1",
    ]


def test_clicks_on_controls_leave_the_keys_with_the_game(launch):
    user = launch()
    user.click(user.window.play.study.tab("moves").reveal)
    user.click_row(user.window.play.study.tab("moves").rows, 2)
    user.click(user.window.play.controls.speed)
    user.choose(user.window.play.controls.disks, 3)
    user.keys("Right", "Space")
    assert user.game.cursor >= 3
    assert user.controller.playback.playing


def test_reduced_motion_puts_disks_down_at_once(launch):
    user = launch()
    user.window.action["reduce_motion"].trigger()
    user.keys("1", "2")
    assert user.stacks_on_screen() == [[3, 2], [1], []]


def test_presentation_mode_leaves_board_and_transport(launch):
    user = launch()
    others = user.window.play.controls, user.window.play.study, user.window.top_bar
    user.keys("F11", "Right")
    assert [part.isVisible() for part in others] == [False] * 3
    assert user.game.cursor == 1
    user.keys("Esc")
    assert [part.isVisible() for part in others] == [True] * 3


@pytest.mark.parametrize("slip", [6, 15, 40])
def test_a_click_that_slips_is_still_a_click(launch, slip):
    user = launch(disks=2)
    for peg in (0, 2, 0, 1, 2, 1):
        user.press(peg)
        QTest.mouseMove(user.view.viewport(), there := user.point(peg) + QPoint(slip, slip))
        QTest.mouseRelease(user.view.viewport(), LEFT, pos=there)
    assert user.game.solved
    user.assert_scene_equals_game()


def test_dragging_to_another_peg_and_back_puts_the_disk_down(launch):
    user = launch()
    user.press(0)
    user.hover(1)
    user.hover(0)
    user.release(0)
    assert (user.view.held, user.game.cursor) == (None, 0)


def test_the_first_mistake_of_a_file_just_opened_waits_for_the_search(launch):
    user = launch(SAMPLES / "faults" / "first-mistake.hanoi")
    user.keys("M")
    user.wait_for_jobs()
    assert user.notice == "Your first mistake was move 2: Disk 1 from b to a."


def test_past_the_search_limit_the_badge_and_the_hint_claim_nothing(launch):
    user = launch(pegs=8, disks=12)
    user.moves("ab ad ae")
    badge = user.window.play.board_panel.header.badge
    assert (badge.text()[:21], badge.property("tone")) == ("best known from here:", "plain")
    user.keys("M")
    assert (user.game.cursor, "no move can be proven" in user.notice) == (3, True)
    user.keys("H")
    assert "not proven shortest" in user.notice


def test_f9_works_at_once_in_presentation_mode_and_leaves_the_usual_layout_alone(launch):
    user, shown = launch(), []
    for key in ("F11", "F9", "F9", "F11"):
        user.keys(key)
        shown.append(user.window.play.study.isVisible())
        assert user.window.action["study"].isChecked() == shown[-1]
    assert shown == [False, True, False, True]


def test_one_space_plays_again_after_its_search_was_cancelled(launch):
    user = launch(variant="cyclic", pegs=4, disks=11)
    user.keys("Space")
    user.click(user.window.play.board_panel.notices.cancel)
    user.keys("Space")
    user.wait_for_jobs()
    assert user.controller.playback.playing


def test_a_wasted_move_of_the_solvers_is_not_called_the_players(launch):
    user = launch()
    # No event is handled between here and Cancel, so the search cannot get in first.
    user.controller.new_game(parse_puzzle(pegs=4, start="bcdaddada", goal="b"))
    user.click(user.window.play.board_panel.notices.cancel)
    user.keys("End", "M")
    user.wait_for_jobs()
    assert user.notice.startswith("The first wasted move was move 1")
