"""Makes a costly folder once for a whole run, however many processes the run has."""

import os
import shutil

from filelock import FileLock


def made_once(tmp_path_factory, name, make):
    """The folder that `make(folder)` filled. Tests only read it, or change a copy."""
    run = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run = run.parent  # Each worker has a folder of its own in that of the run.
    folder, done = run / name, run / f"{name}.done"
    with FileLock(run / f"{name}.lock"):
        if not done.exists():
            shutil.rmtree(folder, ignore_errors=True)  # What a failed try left.
            folder.mkdir()
            make(folder)
            done.touch()
    return folder
