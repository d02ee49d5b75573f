# The base and the crest show whose figure it is.
extends: theme.yaml
vars:
  accent: "{{ vars.piles['player-' ~ card.player] }}"
elements:
  art: {type: image, box: [-3, -3.6, 34, 37], src: "{{ card.art }}", fit: cover}
  base: {type: rect, box: [-3, 33, 34, 12], fill: "{{ vars.accent }}"}
  rim: {type: rect, box: [-1, -1, 30, 44], stroke: "{{ vars.accent }}", stroke_width: 4.4}
  crest: {type: image, box: [1.8, 1.8, 6.4, 6.4], src: "../icons/player-{{ card.player }}.svg"}
  name: {style: name, box: [3, 33.4, 22, 5.8], size: 8.5pt, line_height: 0.92, align: center, max_lines: 2, shrink: 80%, text: "{{ card.name }}"}
