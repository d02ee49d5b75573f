import hashlib
import signal


def restore_sigint():
    """A test run in the background ignores Ctrl-C, and its children would inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def files_below(folder):
    return {
        path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()
    }


def tree(folder):
    """Every file below a folder, hidden ones too, with its hash."""
    return {
        name: hashlib.sha256(path.read_bytes()).hexdigest()
        for name, path in files_below(folder).items()
    }


def modified(folder):
    return {name: path.stat().st_mtime_ns for name, path in files_below(folder).items()}
