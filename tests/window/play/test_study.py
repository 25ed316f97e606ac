import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from hanoi_desktop.puzzle.phrases import with_labels
from hanoi_desktop.puzzle.position import Move


def open_tab(user, index):
    bar = user.window.play.study.tabs.tabBar()
    user.click(bar, bar.tabRect(index).center())
    return user.window.play.study.tab(("moves", "how", "map")[index])


def first_column(rows):
    return [texts[0].strip() for texts in rows.texts]


def test_the_moves_follow_the_cursor_and_jump_on_a_click(launch):
    user = launch(variant="adjacent", disks=64)
    rows = user.window.play.study.tab("moves").rows
    assert first_column(rows) == ["0"]
    user.click(user.window.play.study.tab("moves").reveal)
    assert rows.texts[1] == ("1", "Disk 1 from left to mid", "")
    user.keys("End")
    assert rows.texts[rows.current_row()] == ("…089,280", "Disk 1 from mid to right", "")
    user.click_row(rows, rows.current_row() - 2)
    assert user.game.cursor == 3**64 - 3


def frames(how):
    return [with_labels(str(frame.call), "abc") for frame in how.stepper.moment.frames]


def test_the_call_stack_code_and_stepping(launch):
    user = launch(disks=6)
    how = open_tab(user, 1)
    user.controller.seek(20)
    assert how.recurrence.text().replace("\u200b", "") == "T(n) = 2·T(n−1) + 1 = 63"
    assert frames(how) == [
        "hanoi(6, a, b, c)",
        "hanoi(5, a, c, b)",
        "hanoi(4, b, c, a)",
        "hanoi(3, b, a, c)",
    ]
    assert how.code.accessibleDescription() == "5: move(n, src, dst)"
    how.stack.repaint()
    user.click(how.stack, how.stack.rows[2].center().toPoint())
    assert how.code.accessibleDescription() == "4: hanoi(n - 1, src, via, dst)"
    assert user.view.marks.block == range(1, 5)
    user.click(how.steps.over)
    assert user.game.cursor == 23
    user.click(how.steps.out)
    assert user.game.cursor == 31
    user.assert_scene_equals_game()


def test_steps_show_each_call_and_the_base_case_before_a_disk_moves(launch):
    user = launch(disks=2)
    how, seen = open_tab(user, 1), []
    user.click(how.reveal)
    while not user.game.cursor:
        user.keys("PgDown")
        seen.append(how.caption.plain)
    assert seen[2] == "dst and via have changed places. hanoi(2, a, b, c) waits at line 4."
    assert seen[6:8] == ["n == 0 is true.", "This call had nothing to move: that is the base case."]
    user.keys("PgUp")
    assert (user.game.cursor, how.caption.plain) == (0, "This line moves disk 1.")


def test_stepping_where_the_player_went_wrong_leaves_their_game_whole(launch):
    user = launch()
    user.moves("ab ba ac")
    how, game = open_tab(user, 1), user.game
    user.click(how.reveal)
    user.controller.seek(1)
    user.keys(*["F8"] * 4)
    assert (user.game.last_move, game.recorded) == (Move(2, 0, 2), 3)
    assert user.controller.session.own_game is game


@pytest.mark.parametrize("lowest", [False, True])
def test_the_tree_marks_the_current_call_deep_in_the_legend(launch, lowest):
    user = launch(disks=64)
    how = open_tab(user, 1)
    user.window.resize(1, 1) if lowest else None
    user.controller.seek(2**62 + 12345)
    QApplication.processEvents()
    how.repaint()
    innermost = how.stepper.moment.frames[-1]
    assert innermost.call.transfer == (range(1, 2), *user.game.last_move[1:])
    assert (innermost.first_step, innermost.call) in [bar[1:] for bar in how.tree.bars]
    assert how.stack.rect().contains(how.stack.rows[63].toRect())


def test_the_stack_method_tries_its_actions_in_turn(launch):
    user = launch(variant="adjacent")
    how, seen = open_tab(user, 1), []
    user.choose(user.window.play.controls.method, True)
    user.keys("Right")
    for _ in range(5):
        user.keys("F7")
        seen.append((user.game.cursor, how.caption.plain))
    assert seen == [
        (1, "Disk 2 cannot go on the smaller disk 1."),
        (1, "That would undo the last action, left\xa0→\xa0mid."),
        (1, "No rule speaks against this one."),
        (1, "There is no disk on right."),
        (2, "Only this action remains, so it is made. Next, all four are tried again."),
    ]


def test_a_hidden_tab_catches_up(launch):
    user = launch()
    how = open_tab(user, 1)
    open_tab(user, 0)
    user.keys("H", "1", "3")
    assert how.stepper.run is None
    open_tab(user, 1)
    assert frames(how) == ["solve(3, mixed, b)"]


def test_a_searched_route_gets_a_sub_goal(launch):
    user = launch(variant="cyclic", pegs=4)
    user.wait_for_jobs()
    how = open_tab(user, 1)
    user.keys("Right")
    assert how.pages.currentWidget() is how.outlook
    assert "from a search" in how.outlook.text() and "bring disk 3" in how.outlook.text()


def test_a_presentation_shows_any_tab_larger_and_sizes_its_text(launch):
    user, sizes = launch(), []
    how = open_tab(user, 1)
    user.keys("F11", "PgDown", "F6")
    assert (user.game.cursor, how.isVisible()) == (1, True)
    for keys in (["Ctrl++"] * 5, ["Ctrl+-"], ["F11"]):
        user.keys(*keys)
        sizes.append(how.code.text_size)
    assert sizes[0] > sizes[1] > sizes[2]
    assert user.window.play.styleSheet() == ""


def test_clicking_a_neighbour_on_the_map_makes_the_move_at_64_disks(launch):
    user = launch(disks=64)
    canvas = open_tab(user, 2).canvas
    user.controller.seek(2**63 - 1)
    canvas.show_current()
    neighbour = user.game.position.after(Move(64, 0, 1).effect)
    user.click(canvas, QPointF(*canvas.state_map.point(neighbour)).toPoint())
    assert user.game.position == neighbour


def test_the_map_says_that_it_needs_three_pegs(launch):
    assert open_tab(launch(pegs=4), 2).why_not.isVisible()


def test_the_clicker_first_shows_a_covered_run_at_its_start(launch):
    how = open_tab(user := launch(disks=3), 1)
    user.keys("PgDown")
    assert (how.stepper.moment.step, user.game.cursor) == (0, 0)
    user.keys("PgDown")
    assert how.stepper.moment.step == 1
