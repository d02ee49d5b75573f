"""Output that cannot be written."""

import os
import subprocess
import sys

import pytest


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["list --json", "list", "check --format json", "--help"])
def test_a_full_disk_is_said_plainly(project, command):
    folder = project({"cards.yaml": "cards: [{name: A}]"})
    with open("/dev/full", "w") as full:
        arguments = [sys.executable, "-m", "cardgen", *command.split()]
        done = subprocess.run(arguments, cwd=folder, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert done.stderr == "Error: the output could not be written: No space left on device\n"
