# The front of the tuck box: the title, a fan of cards, and one line of facts.
vars:
  ink: "{{ panel.color | ink('#1a1a1a', '#faf5e8') }}"
  rule: "{{ panel.color | mix(vars.ink, 0.55) }}"
  # Lengths are multiples of u, which is 1 on a box for poker cards.
  u: "{{ [size.width, size.height] | min / 66 }}"

styles:
  # Any title must fit any box, so text shrinks as far as it has to.
  text:
    type: text
    markup: false
    font: "{{ panel.font }}"
    color: "{{ vars.ink }}"
    align: center
    valign: middle
    shrink: 10%
    ignore: [small-text, unsafe-text, low-contrast, hidden-text]

elements:
  ground: {type: rect, box: bleed, fill: "{{ panel.color }}"}
  border: {type: rect, inset: "{{ 3 * vars.u }}", radius: "{{ vars.u }}", stroke: "{{ vars.rule }}", stroke_width: "{{ 0.25 * vars.u }}"}
  title:
    style: text
    text: "{{ panel.title }}"
    box: [9%, "{{ 8 * vars.u }}", 82%, 24%]
    font: "{{ panel.title_font }}"
    weight: 599  # This takes a family's semibold or bold if it has one, and fakes none.
    size: "{{ 7.5 * vars.u }}"
    line_height: 1.1
  # cardgen draws the cards in the box of the element that has this name.
  cardgen-fan: {type: group, box: [9%, "26% + {{ 9 * vars.u }}", 82%, "74% - {{ 23 * vars.u }}"]}
  note:
    style: text
    text: "{{ panel.note }}"
    box: [9%, "100% - {{ 11 * vars.u }}", 82%, "{{ 6 * vars.u }}"]
    size: "{{ 3 * vars.u }}"
    max_lines: 1
