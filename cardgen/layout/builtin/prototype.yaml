# For tonight's playtest: black on white, large rules, one big icon and a stripe. It takes little ink.
extends: look-base
vars:
  # On a card without a name, a short text is the heading too.
  is_headline: "{{ not card.name and vars.tier == 0 }}"
  rules_size: "{{ [17 if vars.is_headline else 13, 11.5, 10, 9, 8.2][vars.tier] }}"
  stripe: "{{ vars.margin + 0.6 * vars.u }}"
  # The figures stand in even rows, with room for the longest word of their headings.
  longest: "{{ vars.figures | join(' ', 'label') | split(' ') | map('length') | max | default(0) }}"
  across: "{{ [((size.width - 10 * vars.u) / ([vars.longest, 6] | max * 1.4 * vars.t + 2)) | int, 1] | max }}"
  figure_rows: "{{ [(vars.figures | length / vars.across) | round(0, 'ceil'), 1] | max }}"

elements:
  paper: {type: rect, box: bleed, fill: "{{ vars.paper }}"}
  stripe: {type: rect, box: ["{{ -size.bleed }}", "{{ -size.bleed }}", "{{ size.bleed + vars.stripe }}", "{{ size.height + 2 * size.bleed }}"], fill: "{{ vars.color }}", keep_color: true}
  card:
    type: column
    box: trim
    inset: ["{{ vars.margin }}", "{{ vars.margin }}", "{{ vars.margin }}", "{{ vars.stripe + 2.4 * vars.u }}"]
    gap: "{{ (0.9 if vars.tier > 2 else 1.8) * vars.u }}"
    shrink: 50%
    elements:
      head:
        type: row
        gap: "{{ 1.5 * vars.u }}"
        valign: top
        elements:
          titles:
            type: column
            grow: 1
            elements:
              name: {style: name, grow: 0, size: "{{ (16 if card.name | length < 30 else 12) * vars.t }}pt", weight: 800, color: "{{ vars.ink }}"}
              kind: {style: label, text: "{{ vars.kind }}", size: "{{ 7.5 * vars.t }}pt", padding: ["{{ 0.5 * vars.u }}", 0, 0, 0], color: "{{ vars.deep }}", shrink: 60%}
          cost: {style: cost, color: "{{ vars.ink }}", stroke: "{{ vars.ink }}", stroke_width: "{{ 0.45 * vars.u }}"}
      art: {type: image, src: "{{ card.art }}", h: "{{ 10 * vars.u }}", grow: 1, radius: "{{ vars.u }}"}
      picture:
        type: group
        if: not vars.has_art and vars.tier < 3
        h: "{{ size.height * [0.32, 0.24, 0.14, 0, 0][vars.tier] }}"
        elements:
          icon: {type: icon, name: "{{ vars.icon }}", w: 80%, h: 88%, color: "{{ vars.deep }}"}
      words:
        type: column
        grow: "{{ 0 if vars.has_art else 1 }}"
        valign: "{{ 'top' if vars.tier > 2 else 'middle' }}"
        gap: "{{ (0.8 if vars.tier > 2 else 1.6) * vars.u }}"
        elements:
          text: {style: prose, text: "{{ vars.rules }}", weight: "{{ 700 if vars.is_headline else 400 }}"}
          fields: {style: fields}
          flavor: {style: prose, text: "{{ vars.flavor }}", size: "{{ [9, vars.rules_size * 0.9] | min * vars.t }}pt", italic: true, color: "#55524e"}
      figures:
        type: grid
        if: vars.figures
        columns: "{{ (vars.figures | length / vars.figure_rows) | round(0, 'ceil') }}"
        gap: "{{ 0.9 * vars.u }}"
        each: "{{ vars.figures }}"
        item: {style: figure, valign: middle, padding: "{{ 0.6 * vars.u }}", stroke: "{{ vars.ink }}", stroke_width: "{{ 0.22 * vars.u }}"}
