# What the looks' backs have in common. A back reads the deck but no card, so it gives none away,
# unless the card has words of its own for the back.
vars:
  color: "{{ deck.id | type_color }}"
  ground: "{{ vars.color }}"
  ink: "#ffffff"
  font: title
  u: "{{ [size.width, size.height] | min / 63.5 }}"
  own: "{{ card | role('back_text') | default('') | string }}"
  title: "{{ (deck.name if deck.name | length <= 70 else '') | replace('_', ' ') }}"

elements:
  ground: {type: rect, box: bleed, fill: "{{ vars.ground }}"}
  words:
    type: text
    box: safe
    inset: "{{ 6 * vars.u }}"
    text: "{{ vars.own or vars.title }}"
    markup: "{{ vars.own != '' }}"
    font: "{{ vars.font }}"
    size: "{{ (20 if vars.own | length < 40 else 14 if vars.own | length < 160 else 10) * [vars.u, 0.8] | max }}pt"
    min_size: 6pt
    weight: "{{ 'normal' if vars.own | length > 160 else 'bold' }}"
    line_height: 1.1
    align: center
    valign: middle
    color: "{{ vars.ink }}"
    shrink: 25%
