# A frame from a drawing program. Its layers are the looks, and its named rectangles are the boxes.
# Every card shows its own part of one picture.
format: 1
game: {title: Mill Valley, version: "1.0"}
layout: layouts/card.yaml
back: layouts/back.yaml

cards:
  file: cards.csv
  roles: {Art zoom: art_zoom, Art x: art_x, Art y: art_y}
