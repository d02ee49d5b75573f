# What all faces share. Seal, name and type stand top left, where a fanned hand shows them.
extends: theme.yaml
vars:
  accent: "{{ vars.types[card.type] if deck.id in ['legend', 'set-up'] else vars.piles[deck.id] }}"
  kind: "{{ card.type }}"
elements:
  paper: {type: rect, box: bleed, fill: "{{ vars.paper }}"}
  band: {type: rect, box: [-3, -3, 69.5, 17.6], fill: "{{ vars.accent }}"}
  clouds: {type: image, box: [35, -0.4, 32, 14], src: ../icons/clouds.svg, tint: "{{ vars.on_accent }}", opacity: 0.13}
  hairline: {type: rect, box: [-3, 13.8, 69.5, 0.22], fill: "{{ vars.on_accent }}"}
  seal: {type: image, box: [3.2, 3.1, 9.6, 9.6], src: "../icons/{{ card.type }}.svg", fit: contain}
  name: {style: name, box: [14.4, 3.2, 45.6, 6], text: "{{ card.name }}"}
  kind: {style: label, box: [14.5, 9.2, 45.6, 3.4], text: "{{ vars.kind }}"}
