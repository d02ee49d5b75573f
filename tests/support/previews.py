"""A running `cardgen preview`, or `cardgen edit`."""

import http.client
import json
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from support.builds import restore_sigint


@contextmanager
def previewing(*arguments, name="preview", **options):
    """Yield the page's address. The test fails on a traceback, or unless Ctrl-C ends it cleanly."""
    command = [sys.executable, "-m", "cardgen", name, "--port", "0", *map(str, arguments)]
    if "env" not in options:
        command.append("--no-open")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, preexec_fn=restore_sigint, **pipes, **options) as process:
        try:
            yield process.stdout.readline().split()[2]
            process.send_signal(signal.SIGINT)
            log = process.communicate(timeout=30)[1]
        finally:
            process.kill()
    assert "Traceback" not in log
    assert process.returncode == 0


def fetch(address, path, **headers):
    with closing(http.client.HTTPConnection(urlsplit(address).netloc, timeout=60)) as connection:
        connection.request("GET", path, headers=headers)
        reply = connection.getresponse()
        return reply.status, reply.read()


def fetch_json(address, path):
    return json.loads(fetch(address, path)[1])


def state_when(address, condition):
    """Return the first state after a finished check for which `condition(state)` is true."""
    version = ""
    while True:
        state = fetch_json(address, f"/state?after={version}")
        if not state["checking"] and condition(state):
            return state
        assert state["version"] != version, f"the preview stayed at {state}"
        version = state["version"]
