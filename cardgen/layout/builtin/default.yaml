# The default layout, for a rectangular card of any size.
vars:
  color: "{{ card.type | type_color }}"
  dark: "{{ vars.color | darken(0.45) }}"
  pale: "{{ vars.color | mix(vars.paper, 0.87) }}"
  paper: "#fbf7ee"
  ink: "#221e1b"
  gold: "#e6cf9a"

  # Lengths are multiples of u and type sizes of t. Both are 1 on a poker card.
  u: "{{ [size.width, size.height] | min / 63.5 }}"
  t: "{{ [vars.u, (1 + vars.u) / 2] | max }}"
  wide: "{{ size.width > 1.15 * size.height }}"

  has_art: "{{ card.art != none and ':/' not in card.art }}"
  flavor: "{{ card.flavor | default }}"
  has_cost: "{{ card.cost | default | string | length in [1, 2, 3] }}"
  details: "{{ card | details('cost' if vars.has_cost) }}"
  figures: "{{ vars.details and vars.details | selectattr('kind', '==', 'figure') }}"
  tags: "{{ vars.details and vars.details | selectattr('kind', '==', 'word') }}"
  groups: "{{ vars.details and vars.details | selectattr('kind', '==', 'group') }}"
  notes: "{{ vars.details and vars.details | selectattr('kind', '==', 'note') }}"

  # How much there is to say, in letters, and how much that is for a card of this size.
  letters: >-
    {{ card.text | length + vars.flavor | length
       + (vars.details | join('', 'value') | length + 18 * vars.details | length if vars.details else 0) }}
  # With a name alone, or a few values and no text, those are set large.
  motto: "{{ not (vars.letters or card.type or vars.has_art or vars.has_cost or not card.name) }}"
  sparse: "{{ not card.text and vars.load < 130 and 0 < vars.details | length <= 4 and not vars.groups }}"
  filled: "{{ vars.letters > 0 or vars.motto }}"
  density: "{{ vars.t * vars.t * 5645 / size.width / size.height }}"
  load: "{{ vars.letters * vars.density }}"
  tier: "{{ 0 if vars.load < 70 else 1 if vars.load < 200 else 2 if vars.load < 420 else 3 if vars.load < 700 else 4 }}"
  tight: "{{ vars.tier > 2 }}"
  roomy: "{{ not vars.tight and vars.figures | length <= 10 }}"
  least: "{{ 5 if vars.load > (1150 if vars.wide else 1400) else 6 }}pt"  # a warning beats no card
  align: "{{ 'center' if card.text | length < 90 and (vars.sparse or not vars.notes) and '\\n' not in card.text else 'left' }}"
  divided: "{{ vars.tier < 4 and [vars.flavor, card.text or vars.notes] | all }}"
  pictured: "{{ card.art != none or vars.load < (420 if vars.wide else 520) }}"

styles:
  label: {type: text, size: "{{ 6.2 * vars.t }}pt", min_size: 6pt, weight: bold, case: upper, letter_spacing: "{{ 0.15 * vars.t }}"}
  prose:
    type: text
    size: "{{ ([11.5, 10, 9, 8.2, 7.6] if vars.has_art else [12, 10.5, 9.4, 9.4, 8.8])[vars.tier] * vars.t }}pt"
    min_size: "{{ vars.least }}"
    line_height: "{{ 1.1 if vars.tight else 1.18 }}"
    color: "{{ vars.ink }}"

  star:
    type: group
    repeat: "{{ vars.points }}"
    item:
      type: group
      rotate: "{{ index * 360 / vars.points }}"
      elements:
        lit: {type: polygon, points: [[50%, 50%], [42%, 38%], [50%, 0]], fill: "{{ vars.gold }}"}
        shaded: {type: polygon, points: [[50%, 50%], [58%, 38%], [50%, 0]], fill: "{{ vars.gold | mix(vars.color, 0.45) }}"}

  # The art, or a rosette in its place while there is room for one.
  picture:
    type: group
    if: vars.pictured
    grow: 1
    clip: true
    elements:
      glow:
        type: rect
        if: not vars.has_art
        box: [0, 0, 100%, 100%]
        fill: {gradient: radial, stops: ["{{ vars.color | mix(vars.paper, 0.45) }}", "{{ vars.color | mix(vars.paper, 0.14) }}"]}
      rays:
        type: group
        if: not vars.has_art
        w: "{{ size.width + size.height }}"
        h: "{{ size.width + size.height }}"
        repeat: 24
        item: {type: polygon, points: [[50%, 50%], [46.7%, 0], [53.3%, 0]], rotate: "{{ index * 15 }}", fill: "#ffffff14"}
      rosette:
        type: group
        if: not vars.has_art
        shape: round
        w: "{{ '72%' if vars.wide and vars.filled else '56%' if not vars.wide and not vars.filled }}"
        h: "{{ '72%' if vars.wide != vars.filled }}"
        vars: {points: "{{ 4 + card.type | original_type | length % 4 }}"}
        elements:
          disc: {type: ellipse, fill: "{{ vars.color }}", stroke: "{{ vars.gold }}", stroke_width: "{{ 0.4 * vars.u }}"}
          ring: {type: ellipse, w: 78%, stroke: "{{ vars.gold }}", stroke_width: "{{ 0.14 * vars.u }}"}
          short: {style: star, w: 68%, h: 68%, rotate: "{{ 180 / vars.points }}"}
          long: {style: star, w: 92%, h: 92%}
          pin: {type: ellipse, w: 9%, fill: "{{ vars.color }}", stroke: "{{ vars.gold }}", stroke_width: "{{ 0.2 * vars.u }}"}
      art: {type: image, src: "{{ card.art }}", focus: [50%, 45%], fill: "{{ vars.pale }}"}

  band:
    type: row
    min_h: "{{ (3.6 if vars.tight else 4.4) * vars.t }}"
    padding: [0.4, "{{ 2.2 * vars.u }}"]
    gap: 1
    align: right
    valign: middle
    fill: "{{ vars.dark }}"
    elements:
      type: {style: label, text: "{{ card.type }}", grow: 1, color: "{{ vars.gold }}", size: "{{ 6.8 * vars.t }}pt", line_height: 1, shrink: 50%}
      copies: {style: label, text: "{{ copy.label }}", case: none, color: "{{ vars.paper }}", size: "{{ 6.8 * vars.t }}pt", line_height: 1}
      ornament: {type: rect, if: not card.type, w: "{{ 1.3 * vars.u }}", h: "{{ 1.3 * vars.u }}", center: [50%, 50%], rotate: 45, fill: "{{ vars.gold }}"}

  tags:
    type: row
    wrap: true
    gap: "{{ 0.6 * vars.u }}"
    align: center
    item:
      style: prose
      text: "{{ item.label }}: {{ item.value | bold }}"
      size: "{{ (7 if vars.tight else 8) * vars.t }}pt"
      padding: ["{{ (0.15 if vars.tight else 0.4) * vars.u }}", "{{ (0.8 if vars.tight else 1.4) * vars.u }}"]
      radius: "{{ 2 * vars.u }}"
      fill: "{{ vars.pale }}"

  panel:
    type: column
    if: vars.filled
    valign: middle
    padding: ["{{ (1.4 if vars.tight else 2.4) * vars.u }}", "{{ (1.9 if vars.tight else 2.4) * vars.u }}"]
    gap: "{{ (1 if vars.tight else 1.7) * vars.u }}"
    fill: "{{ vars.paper }}"
    elements:
      # Figures stand large over their labels while there is room; words share a line with theirs.
      stats:
        type: row
        if: vars.roomy
        wrap: true
        gap: "{{ 0.8 * vars.u }}"
        each: "{{ vars.figures }}"
        vars:
          count: "{{ vars.figures | length }}"
          # Figures that need two lines are shared evenly between them.
          even: "{{ not vars.wide and vars.count > 3 and (vars.figures | join('...', 'label') | length) * vars.t > 42 * vars.u }}"
        item:
          type: column
          grow: 1
          min_w: "{{ 100 / ((vars.count + 1) // 2 + 1) if vars.even else 0 }}%"
          align: center
          padding: ["{{ 0.7 * vars.u }}", "{{ 1.2 * vars.u }}"]
          radius: "{{ vars.u }}"
          fill: "{{ vars.pale }}"
          elements:
            value: {style: prose, text: "{{ item.value }}", size: "{{ (20 if vars.sparse else 11 if vars.tier < 2 else 9.5) * vars.t }}pt", weight: bold, line_height: 1.05}
            label: {style: label, text: "{{ item.label }}", markup: false, color: "{{ vars.color | darken(0.15) }}", line_height: 1.05}
      tags: {style: tags, if: not vars.sparse, each: "{{ vars.tags if vars.roomy else vars.figures + vars.tags }}"}
      facts:
        type: column
        if: vars.sparse
        gap: "{{ 1.7 * vars.u }}"
        each: "{{ vars.tags + vars.notes }}"
        item:
          type: column
          align: center
          elements:
            label: {style: label, text: "{{ item.label }}", markup: false, color: "{{ vars.color | darken(0.15) }}"}
            value: {style: prose, text: "{{ item.value }}", size: "{{ (14 if vars.tier == 0 else 10.5) * vars.t }}pt", line_height: 1.1}
      motto:
        style: prose
        if: vars.motto
        text: "{{ card.name }}"
        font: title
        size: "{{ (22 if card.name | length < 25 else 16 if card.name | length < 90 else 12) * vars.t }}pt"
        weight: bold
        line_height: 1.08
        align: center
        color: "{{ vars.dark }}"
        shrink: 40%
      groups:
        type: column
        gap: "{{ vars.u }}"
        each: "{{ vars.groups }}"
        item:
          type: column
          gap: "{{ 0.5 * vars.u }}"
          elements:
            label: {style: label, text: "{{ item.label }}", markup: false, align: center, color: "{{ vars.color }}"}
            parts: {style: tags, each: "{{ item.parts }}"}
      words:
        type: column
        grow: 1
        valign: middle
        gap: "{{ (0.7 if vars.tight else 1.4) * vars.u }}"
        if: card.text or vars.flavor or (vars.notes and not vars.sparse)
        elements:
          text: {style: prose, text: "{{ card.text }}", align: "{{ vars.align }}"}
          notes:
            type: column
            gap: "{{ 0.5 * vars.u }}"
            if: not vars.sparse
            each: "{{ vars.notes }}"
            item: {style: prose, text: "{{ (item.label ~ ':') | bold }} {{ item.value }}", size: "{{ [9, 8.5, 8, 7.5, 7][vars.tier] * vars.t }}pt"}
          rule:
            type: rect
            if: vars.divided
            h: "{{ 0.18 * vars.u }}"
            fill: {angle: 0, stops: ["{{ vars.paper }}", "{{ vars.color }}", "{{ vars.paper }}"]}
          flavor:
            style: prose
            text: "{{ vars.flavor }}"
            size: "{{ [9.5, 8.8, 8.2, 7.6, 7][vars.tier] * vars.t }}pt"
            italic: true
            align: "{{ vars.align }}"
            color: "{{ vars.ink | mix(vars.paper, 0.25) }}"

  window: {grow: 1, clip: true, radius: "{{ 1.8 * vars.u }}", fill: "{{ vars.paper }}"}
  keyline: {type: rect, box: [0, 0, 100%, 100%], radius: "{{ 1.8 * vars.u }}", stroke: "{{ vars.gold }}", stroke_width: "{{ 0.6 * vars.u }}"}

elements:
  frame:
    type: rect
    box: bleed
    fill: {stops: ["{{ vars.color }}", "{{ vars.color | darken(0.3) }}"]}
  card:
    type: column
    box: trim
    inset: "{{ [size.safe, 3.2 * vars.u] | max }}"
    gap: "{{ (0.6 if vars.tight else 1.2) * vars.u }}"
    elements:
      head:
        type: row
        if: not vars.motto
        min_h: "{{ (6 if vars.tier == 4 else 8.4) * vars.u }}"
        padding: [0, 0, 0, "{{ 0.8 * vars.u }}"]
        gap: "{{ 1.5 * vars.u }}"
        valign: middle
        elements:
          name:
            type: text
            text: "{{ card.name }}"
            grow: 1
            h: "{{ ((6 if vars.tier == 4 else 8.4) + 3 * (card.name | length // 45)) * vars.t }}"
            valign: middle
            font: title
            size: "{{ (12 if vars.tier == 4 else 14) * vars.t }}pt"
            min_size: 6pt
            weight: bold
            line_height: 1.02
            color: "{{ vars.paper }}"
            max_lines: "{{ 1 if card.name | length <= 20 }}"
            shrink: 30%
          cost:
            type: column
            if: vars.has_cost
            w: "{{ (13 if card.cost | default | string | length == 3 else 8.4) * vars.t }}"
            h: "{{ 8.4 * vars.t }}"
            align: center
            valign: middle
            shape: round
            fill: "{{ vars.paper }}"
            stroke: "{{ vars.gold }}"
            stroke_width: "{{ 0.4 * vars.u }}"
            elements:
              amount: {type: text, w: 78%, text: "{{ card.cost | default }}", font: title, size: "{{ 12.5 * vars.t }}pt", weight: bold, line_height: 0.85, color: "{{ vars.dark }}", shrink: 50%}
              word: {style: label, text: "{{ 'cost' | word }}", markup: false, case: none, letter_spacing: 0, size: "{{ 6 * vars.t }}pt", line_height: 0.85, color: "{{ vars.color }}"}
      upright:
        type: column
        style: window
        if: not vars.wide
        shrink: 60%
        elements:
          picture: {style: picture, h: "{{ [14, 14, 14, 12, 7][vars.tier] * vars.u }}"}
          band: {style: band}
          panel: {style: panel, min_h: "{{ '38%' if vars.has_art else '52%' }}", grow: "{{ 0 if vars.pictured else 1 }}"}
          keyline: {style: keyline}
      sideways:
        type: row
        style: window
        if: vars.wide
        shrink: 60%
        elements:
          picture: {style: picture, w: "{{ size.width * [0.4, 0.36, 0.29, 0.22, 0.12][vars.tier] }}", grow: 0, if: "vars.filled and vars.pictured"}
          side:
            type: column
            grow: 1
            elements:
              band: {style: band}
              panel: {style: panel, grow: 1}
              alone: {style: picture, if: not vars.filled}
          keyline: {style: keyline}
