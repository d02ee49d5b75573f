"""Finds what each column of a table is for. Headings and cells go in, and a role each comes out."""
