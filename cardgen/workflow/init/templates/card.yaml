# Your cards' face: the $look look, which makes room for any column, with your changes on top.
# Lengths are millimetres from the top left of the cut card. {{ }} needs quotes, and reads:
$fields
extends: $look

vars:
$variables

# New elements are drawn on top. Take away the # signs to try one.
# elements:
#   mark: {type: icon, name: star, box: [52, 15, 6, 6], color: "#c79a2e", if: card.count == 1}
