# What the booklet's diagrams share: the night blue and the waves of the cards' backs.
extends: ../theme.yaml
styles:
  note: {style: rules, size: 8pt, line_height: 1.08, color: "{{ vars.paper }}", align: center}
elements:
  ground: {type: rect, radius: 2, fill: "{{ vars.accent }}", inset: 0.01}
  waves: {type: image, radius: 2, inset: 0.01, src: ../../icons/waves.svg, opacity: 0.07}
