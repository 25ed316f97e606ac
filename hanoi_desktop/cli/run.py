from argparse import Namespace
from pathlib import Path

from hanoi_desktop.cli.arguments import given_options
from hanoi_desktop.cli.check import answer, use_language
from hanoi_desktop.cli.terminal import remark
from hanoi_desktop.runner.build import user_command
from hanoi_desktop.runner.languages import USUAL_SECONDS, no_sandbox_warning
from hanoi_desktop.runner.submissions import Marking


def run(arguments: Namespace) -> int:
    use_language(arguments.lang)
    if arguments.command_to_run is not None:
        user_command(arguments.command_to_run)  # It is refused once, not for each file.
    if any(Path(name).is_dir() for name in arguments.files):
        remark(no_sandbox_warning())
    marking = Marking(
        given_options(arguments),
        may_run=True,
        reading=arguments.reading,
        command=arguments.command_to_run or "",
        seconds=arguments.time_limit or USUAL_SECONDS,
    )
    return answer(arguments, marking)
