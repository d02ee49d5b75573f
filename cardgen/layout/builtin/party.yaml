# One bold sentence. A type called black or white is that colour.
extends: look-base
vars:
  named: "{{ card.type | original_type | lower if card.type | original_type | lower in ['black', 'white'] else card | role('color') }}"
  ground: "{{ '#111111' if vars.named == 'black' else '#ffffff' if vars.named == 'white' or not (card.type or vars.named) else vars.color }}"
  ink: "{{ vars.ground | ink('#111111') }}"
  sentence: "{{ vars.rules or card.name }}"
  others: "{{ vars.listed }}"
  words: "{{ vars.others | rejectattr('kind', '==', 'note') }}"
  length: "{{ vars.sentence | length }}"

elements:
  ground: {type: rect, box: bleed, fill: "{{ vars.ground }}"}
  card:
    type: column
    box: trim
    inset: "{{ vars.margin + 2 * vars.u }}"
    gap: "{{ 2 * vars.u }}"
    shrink: 40%
    elements:
      sentence:
        style: prose
        text: "{{ vars.sentence }}"
        font: Noto Sans
        size: "{{ (16 if vars.length < 70 else 14 if vars.length < 140 else 11.5) * vars.t }}pt"
        weight: bold
        line_height: 1.22
        hyphens: false
      flavor: {style: prose, text: "{{ vars.flavor }}", italic: true}
      art: {type: image, src: "{{ card.art }}", h: "{{ 8 * vars.u }}", grow: 1, radius: "{{ 1.5 * vars.u }}"}
      space: {type: group, if: not vars.has_art, h: 0, grow: 1}
      fields: {style: fields}
      foot:
        type: row
        gap: "{{ 1.6 * vars.u }}"
        valign: middle
        elements:
          icon: {type: icon, name: "{{ vars.icon if card | role('icon') else 'card' }}", w: "{{ 5 * vars.u }}", h: "{{ 5 * vars.u }}", color: "{{ vars.ink }}"}
          title:
            style: name
            text: >-
              {{ [card.name if vars.rules and card.name != vars.rules, vars.kind if vars.kind | original_type | lower != vars.named] | select | join(' · ')
                 or game.title | replace('_', ' ') }}
            font: Noto Sans
            size: "{{ 6.6 * vars.t }}pt"
            color: "{{ vars.ink }}"
