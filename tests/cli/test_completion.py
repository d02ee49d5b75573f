import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.history import commit, git


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("pre", "preview"),
        ("build --only print,im", "print,images"),
        ("build --sin", "--since"),
        ("init game --from sen", "senruo"),
        ("diff play", "playtest-1"),
    ],
)
def test_bash_completes(project, typed, offered):
    folder = project({"cards.yaml": ""})
    commit(folder)
    git(folder, "tag", "playtest-1")
    script = f"""
        eval "$(_CARDGEN_COMPLETE=bash_source cardgen)"
        COMP_WORDS=(cardgen {typed}) COMP_CWORD={len(typed.split())}
        _cardgen_completion cardgen; echo "${{COMPREPLY[@]}}"
    """
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    command = ["bash", "-c", script]
    done = subprocess.run(
        command, cwd=folder, env=os.environ | path, capture_output=True, text=True
    )
    assert done.stdout.split() == [offered]
