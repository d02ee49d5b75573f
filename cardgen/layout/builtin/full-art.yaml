# The picture runs to the edge. The words lie on dark glass, so that they read on any picture.
extends: look-base
vars:
  ink: "#ffffff"
  glass: "{{ vars.color | darken(0.85) | alpha(0.8) }}"
  clear: "{{ vars.glass | alpha(0) }}"
  fade: "{{ size.height * (0.04 if vars.tier > 2 else 0.11) }}"  # The glass fades in over this height.
  glow: "{{ vars.color | lighten(0.6) }}"
  rules_size: "{{ [10.5, 9.6, 8.8, 8.2, 7.8][vars.tier] }}"

elements:
  ground: {type: rect, box: bleed, fill: {gradient: radial, center: [50%, 32%], stops: ["{{ vars.color | lighten(0.25) }}", "{{ vars.color | darken(0.5) }}"]}}
  art: {type: image, box: bleed, src: "{{ card.art }}", focus: [50%, 35%]}
  card:
    type: column
    box: bleed
    shrink: 55%
    elements:
      picture:
        type: group
        h: "{{ size.bleed + vars.margin + (7 if vars.cost else 0) * vars.t }}"
        grow: 1
        elements:
          icon: {type: icon, if: not vars.has_art and vars.tier < 4, name: "{{ vars.icon }}", center: [50%, 60%], w: 52%, h: 60%, color: "#ffffffe6", shadow: {color: "#00000040", x: 0.5, y: 0.8}}
      words:
        type: column
        # Shrinking takes from the padding too, so it has some to spare.
        padding: ["{{ vars.fade }}", "{{ (size.bleed + vars.margin) * 1.15 }}", "{{ (size.bleed + vars.margin) * 1.15 }}", "{{ (size.bleed + vars.margin) * 1.15 }}"]
        gap: "{{ 1.1 * vars.u }}"
        fill: {stops: ["{{ vars.clear }}", ["{{ 100 * vars.fade / size.height / [0.5, 0.62, 0.8, 1, 1][vars.tier] }}%", "{{ vars.glass }}"], "{{ vars.glass }}"]}
        elements:
          name: {style: name, grow: 0, font: Marcellus, weight: normal, size: "{{ (17 if card.name | length < 24 and vars.tier < 4 else 12.5) * vars.t }}pt", color: "{{ vars.ink }}"}
          kind: {style: label, text: "{{ vars.kind }}", color: "{{ vars.glow }}", shrink: 60%}
          line: {type: rect, if: vars.letters > 25, h: "{{ 0.22 * vars.u }}", fill: {angle: 0, stops: ["{{ vars.glow }}", "{{ vars.glow | alpha(0) }}"]}}
          text: {style: prose, text: "{{ vars.rules }}"}
          fields: {style: fields}
          flavor: {style: prose, text: "{{ vars.flavor }}", size: "{{ vars.rules_size * 0.9 * vars.t }}pt", italic: true, color: "#dedbd6"}
          figures: {style: figures, item: {style: figure, fill: "#ffffff1f", stroke: "{{ vars.glow }}", stroke_width: "{{ 0.15 * vars.u }}"}}
  corner:
    type: row
    box: trim
    inset: "{{ vars.margin }}"
    valign: top
    elements:
      cost: {style: cost, color: "{{ vars.ink }}", fill: "{{ vars.glass }}", stroke: "{{ vars.glow }}", stroke_width: "{{ 0.35 * vars.u }}"}
