"""Git repositories for tests, whatever the user's own settings are."""

import os
import subprocess

from support.builds import files_below


def git(folder, *arguments):
    settings = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    command = ["git", "-C", folder, *author, *arguments]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, check=True)
    return done.stdout.decode()


def commit(folder, message="A version"):
    if not (folder / ".git").exists():
        git(folder, "init", "--quiet")
    git(folder, "add", "--all")
    git(folder, "commit", "--quiet", "--message", message)


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def contents(folder):
    return {name: path.read_bytes() for name, path in files_below(folder).items()}
