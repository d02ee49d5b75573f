# The rest of a long text, or else the card's icon, large.
extends: reference
vars:
  rules: "{{ [vars.parts[1], card | role('back_text')] | select | join('\\n') }}"
elements:
  card:
    if: vars.rules
    elements:
      page:
        elements:
          art: null
          table: null
          words: {elements: {fields: null, flavor: null}}
  emblem:
    type: group
    if: not vars.rules
    box: safe
    inset: "{{ vars.u }}"
    radius: "{{ 2 * vars.u }}"
    stroke: "{{ vars.on_color }}"
    stroke_width: "{{ 0.4 * vars.u }}"
    elements:
      lozenge: {type: polygon, points: [[50%, 0], [100%, 50%], [50%, 100%], [0, 50%]], fill: "{{ vars.color | darken(0.2) }}", stroke: "{{ vars.on_color }}", stroke_width: "{{ 0.4 * vars.u }}"}
      icon: {type: icon, name: "{{ vars.icon }}", w: 36%, h: 30%, color: "{{ vars.on_color }}"}
