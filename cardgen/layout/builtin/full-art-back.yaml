# Night in the deck's colour, with rings that spread from its name.
extends: look-back
vars: {font: Marcellus}
elements:
  ground: {fill: {gradient: radial, stops: ["{{ vars.color | darken(0.15) }}", "{{ vars.color | darken(0.8) }}"]}}
  rings:
    type: group
    before: words
    if: not vars.own
    repeat: 9
    item: {type: ellipse, w: "{{ (52 + 3 * index + index * index / 2) * vars.u }}", h: "{{ (52 + 3 * index + index * index / 2) * vars.u }}", stroke: "{{ '#fff' | alpha(0.6 - 0.06 * index) }}", stroke_width: "{{ 0.2 * vars.u }}"}
  words: {weight: normal}
