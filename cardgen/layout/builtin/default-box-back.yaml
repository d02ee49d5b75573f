# The back of the tuck box: the title, a list of what is inside, and the version.
extends: <default-box-front>

vars:
  pitch: "{{ [5.1 * vars.u, 0.58 * size.height / [panel.rows | length, 1] | max] | min }}"

styles:
  entry: {size: "{{ [3.4 * vars.u, vars.pitch / 1.35] | min }}", max_lines: 1}

elements:
  cardgen-fan: null
  title: {box: [11%, 8%, 78%, 15%], size: "{{ 4.8 * vars.u }}"}
  rule: {type: line, points: [[12%, 25%], [88%, 25%]], stroke: "{{ vars.rule }}", stroke_width: "{{ 0.25 * vars.u }}"}
  list:
    type: column
    box: [12%, 28%, 76%, 58%]
    each: "{{ panel.rows }}"
    item:
      type: group
      h: "{{ vars.pitch }}"
      elements:
        name: {style: [text, entry], text: "{{ item.name }}", box: [0, 0, 86%, 100%], align: left}
        count: {style: [text, entry], text: "{{ item.count }}", box: [87%, 0, 13%, 100%], align: right}
  note: {size: "{{ 2.7 * vars.u }}"}
