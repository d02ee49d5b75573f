# A trading card: cost symbols, a type line with its rarity, stat boxes and a collector number.
extends: look-base
vars:
  kind: "{{ vars.type_line }}"
  paper: "{{ vars.color | mix('#fbf8f0', 0.9) }}"
  rules_size: "{{ [10, 9.2, 8.4, 7.8, 7.4][vars.tier] }}"
  symbols: "{{ vars.cost.value | symbols if vars.cost else [] }}"
  symbol_colors: {W: "#f3ecc8", U: "#2f74b8", B: "#332e35", R: "#c9412c", G: "#2f7d42"}
  gems: {u: "#aab6c2", r: "#dcb13f", m: "#e2672a", e: "#9657c9", l: "#e2672a"}  # by first letter

styles:
  bar:
    type: row
    valign: middle
    gap: "{{ 0.5 * vars.u }}"
    padding: ["{{ 0.4 * vars.u }}", "{{ 1.2 * vars.u }}", "{{ 0.4 * vars.u }}", "{{ 2 * vars.u }}"]
    radius: "{{ 1.8 * vars.u }}"
    fill: {stops: ["{{ vars.paper }}", "{{ vars.color | mix('#fbf8f0', 0.72) }}"]}
    stroke: "#141214"
    stroke_width: "{{ 0.3 * vars.u }}"

elements:
  border: {type: rect, box: bleed, fill: "#141214"}
  frame:
    type: rect
    box: trim
    inset: ["{{ 2.4 * vars.u }}", "{{ 2.4 * vars.u }}", "{{ vars.margin + 4.4 * vars.t }}", "{{ 2.4 * vars.u }}"]
    radius: ["{{ 1.6 * vars.u }}", "{{ 1.6 * vars.u }}", "{{ 6 * vars.u }}", "{{ 6 * vars.u }}"]
    fill: {angle: 70, stops: ["{{ vars.color | lighten(0.15) }}", "{{ vars.color | darken(0.35) }}"]}
  card:
    type: column
    box: trim
    inset: ["{{ vars.margin }}", "{{ vars.margin }}", "{{ vars.margin + 3.2 * vars.t }}", "{{ vars.margin }}"]
    align: center
    shrink: 50%
    elements:
      head:
        style: bar
        w: 100%
        min_h: "{{ 6.6 * vars.t }}"
        elements:
          name: {style: name, font: title, size: "{{ 11 * vars.t }}pt", max_lines: "{{ 1 if card.name | length < 28 }}", color: "{{ vars.ink }}"}
          turn: {type: icon, if: "card | role('back_text')", name: rotate, w: "{{ 3.2 * vars.t }}", h: "{{ 3.2 * vars.t }}", color: "{{ vars.deep }}"}
          symbols:
            type: row
            if: vars.symbols
            gap: "{{ 0.3 * vars.u }}"
            each: "{{ vars.symbols }}"
            item: {type: icon, name: "{{ item }}", w: "{{ 4.5 * vars.t }}", h: "{{ 4.5 * vars.t }}", color: "{{ vars.symbol_colors[item] | default('#4a464d') }}", keep_color: true}
          cost: {style: prose, if: vars.cost and not vars.symbols, text: "{{ vars.cost.value }}", size: "{{ 8.5 * vars.t }}pt", weight: bold}
      picture:
        type: group
        w: "100% - {{ 2 * vars.u }}"
        h: "{{ size.height * [0.25, 0.25, 0.2, 0.12, 0.04][vars.tier] }}"
        grow: 1
        clip: true
        fill: {gradient: radial, stops: ["{{ vars.color | lighten(0.3) }}", "{{ vars.color | darken(0.55) }}"]}
        elements:
          art: {type: image, src: "{{ card.art }}", focus: [50%, 40%]}
          icon: {type: icon, if: not vars.has_art, name: "{{ vars.icon }}", w: 70%, h: 66%, color: "#fbf8f0", shadow: {color: "#00000055", x: 0.4, y: 0.6}}
          edge: {type: rect, stroke: "#141214", stroke_width: "{{ 0.5 * vars.u }}"}
      type_line:
        style: bar
        w: 100%
        min_h: "{{ (5.2 if vars.kind or vars.rarity else 1.6) * vars.t }}"
        elements:
          kind: {style: name, text: "{{ vars.kind or (' ' if vars.rarity else '') }}", font: title, size: "{{ 8 * vars.t }}pt", color: "{{ vars.ink }}"}
          rarity: {type: icon, if: vars.rarity, name: gem, w: "{{ 3.8 * vars.t }}", h: "{{ 3.8 * vars.t }}", color: "{{ vars.gems[vars.rarity | string | lower | list | first] | default('#2b282c') }}", outline: {color: "#141214", width: 0.15}, keep_color: true}
      words:
        type: column
        w: "100% - {{ 2 * vars.u }}"
        min_h: "{{ size.height * 0.3 }}"
        padding: ["{{ 1.3 * vars.u }}", "{{ 1.9 * vars.u }}"]
        gap: "{{ vars.u }}"
        align: left
        fill: "{{ vars.paper }}"
        stroke: "#141214"
        stroke_width: "{{ 0.3 * vars.u }}"
        elements:
          rules:
            type: column
            w: 100%
            grow: 1
            valign: middle
            gap: "{{ vars.u }}"
            elements:
              text: {style: prose, font: Spectral, text: "{{ vars.rules }}"}
              fields: {style: fields}
              divider: {type: rect, if: vars.flavor and vars.rules, h: "{{ 0.18 * vars.u }}", fill: {angle: 0, stops: ["{{ vars.paper }}", "{{ vars.deep }}", "{{ vars.paper }}"]}}
              flavor: {style: prose, font: Spectral, text: "{{ vars.flavor }}", size: "{{ vars.rules_size * 0.92 * vars.t }}pt", italic: true}
          figures: {style: figures, w: 100%, align: right, item: {style: figure, fill: "{{ vars.color | mix('#fbf8f0', 0.7) }}", stroke: "#141214", stroke_width: "{{ 0.25 * vars.u }}"}}
  collector:
    style: label
    box: ["{{ vars.margin + vars.u }}", "100% - {{ vars.margin + 2.8 * vars.t }}", "100% - {{ 2 * vars.margin }}", "{{ 2.8 * vars.t }}"]
    text: "{{ design.number | pad(3) }}/{{ design.count | pad(3) }}{{ '  ·  ' ~ vars.rarity if vars.rarity }}"
    size: "{{ 6 * vars.t }}pt"
    valign: bottom
    color: "#e9e5dc"
