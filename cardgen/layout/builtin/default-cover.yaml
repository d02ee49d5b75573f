# The booklet's cover: the game's title over a fan of its cards.
vars:
  ink: "{{ cover.on_accent }}"
  trim: "{{ vars.ink | mix(cover.accent, 0.45) }}"
  # Lengths are multiples of u, which is a hundredth of the width of an upright page.
  u: "{{ [size.width, size.height / 1.41] | min / 100 }}"

styles:
  # Any title must fit any page, so text shrinks as far as it has to.
  text:
    type: text
    markup: false
    font: "{{ cover.title_font }}"
    weight: 599  # This takes a family's semibold or bold if it has one, and fakes none.
    color: "{{ vars.ink }}"
    align: center
    valign: middle
    shrink: 10%
    ignore: [small-text, unsafe-text, low-contrast, hidden-text]
  fact: {font: "{{ cover.font }}", weight: normal, size: "{{ 2.9 * vars.u }}", color: "{{ cover.muted }}"}
  rule: {stroke: "{{ vars.trim }}", stroke_width: "{{ 0.2 * vars.u }}"}

elements:
  paper: {type: rect, box: bleed, fill: "{{ cover.paper }}"}
  # The band stops short of the edge, which a home printer cannot reach.
  band:
    type: group
    box: [0, 0, 100%, 66%]
    inset: ["{{ 5 * vars.u }}", "{{ 5 * vars.u }}", 0, "{{ 5 * vars.u }}"]
    fill: "{{ cover.accent }}"
    elements:
      border: {type: rect, style: rule, inset: "{{ 2.5 * vars.u }}"}
  heading:
    type: column
    box: ["{{ 13 * vars.u }}", 9%, "100% - {{ 26 * vars.u }}", 29%]
    valign: middle
    shrink: 10%
    elements:
      title: {style: text, text: "{{ cover.title }}", size: "{{ 12 * vars.u }}", line_height: 1.08}
      ornament:
        type: group
        h: "{{ 7 * vars.u }}"
        elements:
          left: {type: line, style: rule, points: [["50% - {{ 16 * vars.u }}", 50%], ["50% - {{ 1.8 * vars.u }}", 50%]]}
          right: {type: line, style: rule, points: [["50% + {{ 16 * vars.u }}", 50%], ["50% + {{ 1.8 * vars.u }}", 50%]]}
          lozenge: {type: polygon, w: "{{ 1.8 * vars.u }}", h: "{{ 1.2 * vars.u }}", points: [[0, 50%], [50%, 0], [100%, 50%], [50%, 100%]], fill: "{{ vars.trim }}"}
      subtitle: {style: text, text: "{{ cover.subtitle }}", size: "{{ (4.8 if cover.subtitle | length < 80 else 3) * vars.u }}", weight: normal}
  # cardgen draws the cards in the box of the element that has this name.
  cardgen-fan: {type: group, center: [50%, "66% - {{ 3.5 * vars.u }}"], w: "{{ 86 * vars.u }}", h: "{{ 55 * vars.u }}"}
  name: {style: text, text: "{{ cover.name }}", box: [13%, 83.5%, 74%, 6%], size: "{{ 5.4 * vars.u }}", color: "{{ cover.accent }}"}
  facts:
    type: row
    box: [13%, 90%, 74%, 3.5%]
    gap: "{{ 0.7 * vars.u }}"
    align: center
    valign: middle
    shrink: 10%
    elements:
      person: {type: icon, name: person, if: cover.players, w: "{{ 2.9 * vars.u }}", color: "{{ cover.muted }}"}
      words: {style: [text, fact], text: "{{ [cover.players, cover.version] | select | join('   ·   ') }}"}
