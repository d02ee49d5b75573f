"""Finished cards: pictures and PDFs go in, and rows whose sides are parts of those files come out.

Pillow and pdfium are imported only by the modules that read such a file.
"""
