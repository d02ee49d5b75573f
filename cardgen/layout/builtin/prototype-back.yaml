# The deck's name in a ruled box, with little ink.
extends: look-back
vars: {ground: "#ffffff", ink: "#1d1b1a", font: body}
elements:
  border: {type: rect, box: safe, inset: "{{ 2 * vars.u }}", radius: "{{ 2.5 * vars.u }}", stroke: "{{ vars.color }}", stroke_width: "{{ 1.2 * vars.u }}"}
