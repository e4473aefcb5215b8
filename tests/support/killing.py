"""Kills a child of this process at each of its steps in turn."""

import os
import shutil
import signal
import sys
import traceback
from itertools import count

_CHANGES = {"os.rename", "os.remove", "os.chmod", "os.mkdir", "os.symlink", "os.truncate"}


def die():
    """With the whole process group, as a CI runner or `timeout -s KILL` ends a job."""
    os.killpg(0, signal.SIGKILL)


def is_killed(act):
    """Runs `act` in a child. Returns once all that the child started has ended."""
    ended, held = os.pipe()
    if not (child := os.fork()):
        try:
            os.setsid()
            os.dup2(held, 1)
            act()
            os._exit(0)
        except BaseException:
            traceback.print_exc(file=sys.__stderr__)
        finally:
            os._exit(1)
    os.close(held)
    with os.fdopen(ended, "rb") as output:
        output.read()
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status != 1, "the child raised an exception"
    return status < 0


def die_at_write(step, folder):
    """Just before that change to the folder. A file that is opened for writing is emptied first, as it would be."""
    steps = count(1)

    def hook(event, arguments):
        opens = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if (opens or event in _CHANGES) and str(arguments[0]).startswith(str(folder)) and next(steps) == step:
            if opens and arguments[2] & os.O_TRUNC:
                os.close(os.open(arguments[0], arguments[2]))
            die()

    sys.addaudithook(hook)


def files_in(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def after_each_kill(act, folder):
    """Yields with the folder as each kill leaves it, and last as a whole run does. Each run starts from the same."""
    original = shutil.copytree(folder, folder.with_name(f"{folder.name}-original"), symlinks=True)
    for step in count(1):
        was_killed = is_killed(lambda: (die_at_write(step, folder), act()))  # noqa: B023
        yield step
        if not was_killed:
            return
        shutil.rmtree(folder)
        shutil.copytree(original, folder, symlinks=True)
