# The event level above, the rounds below. Every space is wider than a 20 mm marker.
extends: theme.yaml
elements:
  land: {type: image, box: bleed, src: ../covers/panorama.svg, fit: cover, focus: [30%, 100%]}
  band: {type: rect, box: [-3, -3, 186, 35], fill: "{{ vars.accent }}"}
  seal: {type: image, box: [6, 8, 16, 16], src: ../icons/event.svg}
  title: {style: name, box: [25, 6, 70, 9], size: 20pt, text: Event level}
  text: {style: rules, box: [25, 16, 68, 12], size: 10pt, color: "{{ vars.paper }}", text: "{{ card.text }}"}
  levels:
    type: row
    box: [100, 5, 74, 22]
    gap: 4
    each: [1, 2, 3]
    item:
      type: group
      w: 22
      h: 22
      elements:
        space: {type: ellipse, box: [0, 0, 22, 22], fill: "{{ vars.paper }}"}
        rim: {type: ellipse, box: [1, 1, 20, 20], stroke: "{{ vars.accent }}", stroke_width: 0.3}
        number: {style: logo, box: [0, 3.6, 22, 11], size: 26pt, color: "{{ vars.accent }}", text: "{{ item }}"}
        hits: {style: label, box: [0, 14.4, 22, 3.4], align: center, color: "{{ vars.accent }}", text: "{{ 'hit' if item == 1 else 'hits' }}"}
  rounds-title: {style: name, box: [6, 34, 137, 8], size: 16pt, color: "{{ vars.accent }}", text: Round}
  rounds:
    type: grid
    box: [6, 43.5, 137, 70]
    columns: 6
    gap: [1, 2]
    each: "{{ game.turns | range }}"
    item:
      type: group
      w: 22
      h: 22
      vars: {counts: "{{ item + 1 == game.turns }}"}
      elements:
        space: {type: ellipse, box: [0, 0, 100%, 100%], fill: "{{ vars.accent if vars.counts else vars.paper }}", stroke: "{{ vars.accent }}", stroke_width: 0.3}
        number: {style: name, box: [0, 0, 100%, 100%], size: 22pt, align: center, color: "{{ vars.paper if vars.counts else vars.accent }}", text: "{{ item + 1 }}{{ '+' if vars.counts else '' }}"}
  count:
    type: column
    box: [146, 36, 29, 79]
    fill: "{{ vars.accent }}"
    radius: 3
    padding: [3, 2, 2.5, 2]
    align: center
    valign: justify
    elements:
      count-title: {style: name, size: 13pt, text: The count}
      count-text:
        style: rules
        size: 9pt
        color: "{{ vars.paper }}"
        paragraph_spacing: 1.2
        text: |-
          After each round from {{ game.turns }} on:
          Group **1**
          Settlement **2**
          City **3**
          Lead twice running to win.
      lead:
        type: group
        w: 22
        h: 22
        elements:
          space: {type: ellipse, box: [0, 0, 22, 22], fill: "{{ vars.paper }}"}
          led: {style: label, box: [3, 6, 16, 10], max_lines: 2, align: center, color: "{{ vars.accent }}", text: Who led last}
