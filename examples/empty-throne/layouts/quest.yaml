# The side that the players see.
extends: card.yaml
vars:
  color: "{{ card.act.color }}"
elements:
  page: {src: art/frames/wide.svg}
  picture: {box: [3.2, 10, "100% - 6.4", 52], focus: [50%, 30%]}
  header: {box: [3.2, 3.2, "100% - 6.4", 6.8]}
  banderole: {box: [18, 2.6, "100% - 36", 10.4]}
  title: {box: [26, 3.3, "100% - 52", 7.4], size: 14pt}
  kind:
    box: [3.2, 62, "100% - 6.4", 4.8]
    size: 8pt
    align: center
    text: >-
      ◆ Act {{ card.act.numeral }}: {{ card.act.name }} · {{ card.kind }} ·
      {{ card.place.name }}
  waits:
    {type: text, if: "{{ card.after }}", box: [28, 56.4, "100% - 56", 5], style: label, size: 8pt, align: center,
     valign: middle, fill: "{{ vars.cream }}", radius: 1,
     text: "Opens once quest {{ card.after.number }} is settled or closed"}
  cost: null
  number:
    type: group
    box: [3.2, 3.2, 13, 13]
    elements:
      medal: {type: image, box: [0, 0, 100%, 100%], src: art/frames/medal.svg}
      amount: {type: text, box: [0, 0, 100%, 100%], style: heading, font: body, size: 18pt, text: "{{ card.number }}"}
  words: null
  story:
    {type: text, box: [8, 67.6, "100% - 16", 13.4], style: body, size: 10.5pt, align: center, valign: middle,
     shrink: 85%, text: "{{ card.text }}"}
