"""What changed since a git revision or another folder: for `diff`, and for `build --since`.

`revisions` fetches the old project, and `changes` compares the two. `text_report` and `html_report`
show the result, and `reprint` turns it into the cards to print and to take out.
"""
