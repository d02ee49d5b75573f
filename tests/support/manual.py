"""Follows a page of the manual as a reader would, in the current folder.

| The block                                              | Is                                   |
| `console`                                              | Run. … stands for the rest of a line |
| `diff`                                                 | Applied to the file named last       |
| Any other, after "Save" or "Replace" and a file's name | Written to that file                 |
| Any other, after "Add" and a file's name               | Appended to that file                |

The remaining blocks are fragments, and are passed over.
"""

import io
import re
import runpy
import shlex
from contextlib import redirect_stdout
from pathlib import Path

from support.history import edit, git
from support.previews import previewing, state_when

STEP = re.compile(r"(.*?)^(`{3,})(\w*)\n(.*?)^\2$", re.S | re.M)
FILE = re.compile(r"`([\w/.-]*\w\.(?:csv|json|md|py|svg|txt|yaml))`")


def follow(page, cardgen, monkeypatch):
    """Take each step in a page's text, and return the commands that were run."""
    commands = []
    for text, _, language, block in STEP.findall(page):
        paragraph = text.strip().rpartition("\n\n")[2]
        verb = re.search(r"\b(save|replace|add)\b", paragraph, re.I)
        if language == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
                output = run(cardgen, monkeypatch, shlex.split(command), " error: " in shown)
                for line in shown.splitlines():
                    assert line.removesuffix("…") in output, f"{line}\nis not in\n{output}"
                assert " warning: " in shown or " warning: " not in output, output
                commands.append(command)
        elif language == "diff":
            for old, new in re.findall(r"^-(.*)\n\+(.*)", block, re.M):
                edit(Path(FILE.findall(text)[-1]), old, new)
        elif verb and FILE.search(paragraph):
            file = Path(FILE.findall(paragraph)[-1])
            file.parent.mkdir(parents=True, exist_ok=True)
            with file.open("a" if verb[1].lower() == "add" else "w", encoding="utf-8") as stream:
                stream.write(block)
    return commands


def run(cardgen, monkeypatch, words, fails):
    match words:
        case ["cd", folder]:
            monkeypatch.chdir(folder)
            return ""
        case ["git", *arguments]:
            return git(".", *arguments)
        case ["python", script]:
            with redirect_stdout(io.StringIO()) as printed:
                runpy.run_path(script, run_name="__main__")
            return printed.getvalue()
        case ["cardgen", "preview"]:
            with previewing() as address:
                assert not state_when(address, lambda _: True)["faults"]
            return f"Preview at {address}"
    assert words[0] == "cardgen"
    result = cardgen(*words[1:])
    assert result.exit_code == fails, result.output
    return result.output


def promised_files(page):
    return re.findall(r"`(build/\S+)`", page)
