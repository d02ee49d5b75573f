# Spells, items and monsters: a table of stats, then the text. With `back: reference-back`, a long
# text goes on on the back.
extends: look-base
vars:
  paper: "#fffcf4"
  tint: "{{ vars.color | mix(vars.paper, 0.88) }}"
  others: "{{ vars.listed }}"
  cells: "{{ vars.others | rejectattr('kind', '==', 'note') }}"
  across: "{{ [vars.cells | length, 1] | max if vars.cells | length <= 3 else 2 if vars.words | length > vars.figures | length or vars.cells | length == 4 else 3 }}"
  # The letters that the face has room for, beside its table.
  room: >-
    {{ [1150 * size.width * size.height / 5645 / vars.t / vars.t - 125 * (vars.cells | length / vars.across) | round(0, 'ceil')
        - vars.notes | join('', 'value') | length - 40 * vars.notes | length - vars.flavor | length - (260 if vars.has_art else 0), 120] | max }}
  parts: "{{ card | text_parts(vars.room) }}"
  rules: "{{ vars.parts[0] }}"
  rules_size: "{{ [10, 9.4, 8.8, 8.4, 8][vars.tier] }}"

elements:
  ground: {type: rect, box: bleed, fill: "{{ vars.color }}"}
  card:
    type: column
    box: trim
    inset: "{{ [size.safe, 3 * vars.u] | max }}"
    gap: "{{ vars.u }}"
    shrink: 55%
    elements:
      head:
        type: row
        min_h: "{{ 8 * vars.t }}"
        padding: [0, "{{ 0.6 * vars.u }}"]
        gap: "{{ 1.5 * vars.u }}"
        valign: middle
        elements:
          titles:
            type: column
            grow: 1
            elements:
              name: {style: name, grow: 0, font: title, size: "{{ (13 if card.name | length < 22 else 10.5) * vars.t }}pt", color: "{{ vars.on_color }}"}
              kind: {style: prose, text: "{{ vars.kind }}", size: "{{ 7.6 * vars.t }}pt", italic: true, line_height: 1.05, color: "{{ vars.on_color }}"}
          icon: {type: icon, name: "{{ vars.icon }}", w: "{{ 6.4 * vars.u }}", h: "{{ 6.4 * vars.u }}", color: "{{ vars.on_color }}"}
      page:
        type: column
        grow: 1
        clip: true
        radius: "{{ 1.6 * vars.u }}"
        fill: "{{ vars.paper }}"
        elements:
          art: {type: image, src: "{{ card.art }}", h: "{{ 13 * vars.u }}", grow: 1, focus: [50%, 35%]}
          table:
            type: grid
            if: vars.cells
            columns: "{{ vars.across }}"
            gap: "{{ 0.25 * vars.u }}"
            padding: [0, 0, "{{ 0.25 * vars.u }}", 0]
            fill: "{{ vars.color | mix(vars.paper, 0.55) }}"
            each: "{{ vars.cells }}"
            item:
              type: column
              valign: middle
              padding: "{{ 0.5 * vars.u }}"
              fill: "{{ vars.tint }}"
              elements:
                heading: {style: label, text: "{{ item.label }}", markup: false, size: "{{ 6 * vars.t }}pt", letter_spacing: 0, align: center, color: "{{ vars.deep }}"}
                value: {style: prose, text: "{{ item.value }}", size: "{{ 8.2 * vars.t }}pt", weight: 500, line_height: 1.05, align: center}
          words:
            type: column
            padding: ["{{ 1.4 * vars.u }}", "{{ 1.8 * vars.u }}"]
            gap: "{{ vars.u }}"
            vars: {words: []}
            elements:
              fields: {style: fields}
              text: {style: prose, text: "{{ vars.rules }}{{ ' **→**' if vars.parts[1] and vars.rules == vars.parts[0] }}"}
              flavor: {style: prose, text: "{{ vars.flavor }}", italic: true, color: "{{ vars.deep }}"}
          watermark:
            type: group
            if: not vars.has_art and vars.tier < 2
            h: 0
            grow: 1
            elements:
              icon: {type: icon, name: "{{ vars.icon }}", w: 60%, h: 72%, color: "{{ vars.color | mix(vars.paper, 0.7) }}"}
