# A double-faced card shows its second face. Every other card has the deck's emblem.
extends: trading
vars:
  rules: "{{ card | role('back_text') }}"
  flavor: ""
  listed: []
  deck_color: "{{ deck.id | type_color }}"
  gold: "#e0c283"

elements:
  frame: {if: vars.rules}
  card: {if: vars.rules}
  collector: {if: vars.rules}
  emblem:
    type: group
    if: not vars.rules
    box: trim
    inset: "{{ 3 * vars.u }}"
    radius: "{{ 2 * vars.u }}"
    fill: {gradient: radial, stops: ["{{ vars.deck_color }}", "{{ vars.deck_color | darken(0.65) }}"]}
    stroke: "{{ vars.gold }}"
    stroke_width: "{{ 0.3 * vars.u }}"
    elements:
      lozenges:
        type: group
        repeat: 6
        item:
          {type: polygon, points: [[50%, 0], [100%, 50%], [50%, 100%], [0, 50%]], w: "{{ 96 - 6 * index }}%", h: "{{ 96 - 11 * index }}%",
           fill: "#00000018", stroke: "{{ vars.gold | alpha(0.75) }}", stroke_width: "{{ 0.16 * vars.u }}"}
      plate: {type: ellipse, w: 84%, h: "{{ 27 * vars.u }}", fill: "#141214", stroke: "{{ vars.gold }}", stroke_width: "{{ 0.6 * vars.u }}"}
      title:
        {type: text, text: "{{ (game.title if game.title | length <= 60 else '') | replace('_', ' ') }}", markup: false, w: 66%, h: "{{ 16 * vars.u }}", font: Cinzel,
         size: "{{ 16 * vars.u }}pt", weight: bold, line_height: 1, align: center, valign: middle, color: "{{ vars.gold }}", shrink: 15%}
