"""pdfium is not thread-safe, and the preview loads a PDF on one thread as it draws on another."""

import threading

PDFIUM_LOCK = threading.RLock()
