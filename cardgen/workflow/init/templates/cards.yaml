# The project: what the game is, and where its cards and layouts lie.
#
#   cardgen edit       designs the cards by dragging
#   cardgen preview    shows the cards, and follows every save
#   cardgen check      lists every mistake, with its line
#   cardgen build      writes print sheets, images and a virtual table into build/
format: 1
rich_text: $rich_text   # tags such as <b>, icons such as {wood}, curly quotes and hyphens

game:
  title: $title
  version: "0.1"

$size     # poker unless you say; or bridge, mini, 50x70 (mm), 2.5x3.5in
$back   # or a layout, or a picture
$layout

$cards$types