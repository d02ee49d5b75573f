# A question on the face. Its answer is on the back, and only there.
extends: look-base
vars:
  paper: "#fffdf8"
  words_shown: "{{ vars.rules or card.name }}"
  heading: "{{ card.name if vars.rules and card.name != vars.rules }}"
  others: "{{ vars.listed }}"
  words: "{{ vars.others | rejectattr('kind', '==', 'note') }}"
  length: "{{ vars.words_shown | length }}"
  mark: "{{ vars.icon if card | role('icon') else 'circle-question' }}"

elements:
  ground: {type: rect, box: bleed, fill: "{{ vars.color }}"}
  card:
    type: column
    box: trim
    inset: "{{ vars.margin - 0.4 * vars.u }}"
    padding: "{{ 3 * vars.u }}"
    gap: "{{ 2 * vars.u }}"
    radius: "{{ 2.4 * vars.u }}"
    fill: "{{ vars.paper }}"
    shrink: 35%
    elements:
      topic: {style: label, text: "{{ [vars.kind, vars.heading] | select | join(' · ') }}", size: "{{ 7.5 * vars.t }}pt", align: center, color: "{{ vars.deep }}"}
      art: {type: image, src: "{{ card.art }}", fit: contain, h: "{{ size.height * 0.34 }}"}
      words:
        type: column
        grow: 1
        valign: middle
        gap: "{{ 2.5 * vars.u }}"
        elements:
          text:
            style: prose
            text: "{{ vars.words_shown }}"
            font: title
            size: "{{ (22 if vars.length < 25 else 16 if vars.length < 80 else 12.5 if vars.length < 200 else 10) * vars.t }}pt"
            weight: "{{ 600 if vars.length < 200 else 400 }}"
            align: "{{ 'center' if vars.length < 200 else 'left' }}"
          flavor: {style: prose, text: "{{ vars.flavor }}", italic: true, align: center}
          fields: {style: fields}
      mark: {type: icon, if: not vars.has_art, name: "{{ vars.mark }}", w: 100%, h: "{{ (12 if card | role('icon') else 6) * vars.u }}", color: "{{ vars.deep }}"}
