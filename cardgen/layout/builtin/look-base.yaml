# What the looks have in common: a card's parts as variables, and a few styles. It draws nothing.
vars:
  color: "{{ card | card_color }}"
  icon: "{{ card | card_icon }}"
  ink: "#1d1b1a"
  paper: "#ffffff"
  # The colour, made dark enough to read on the paper.
  deep: "{{ vars.color | darken(0.5 if vars.color | ink == '#000000' else 0.1) }}"
  on_color: "{{ vars.color | ink('#1d1b1a') }}"

  # Lengths are multiples of u and type sizes of t. Both are 1 on a poker card.
  u: "{{ [size.width, size.height] | min / 63.5 }}"
  t: "{{ [vars.u, (1 + vars.u) / 2] | max }}"
  margin: "{{ [size.safe, 3.4 * vars.u] | max }}"

  has_art: "{{ card.art != none and ':/' not in card.art }}"
  rules: "{{ card.text }}"
  flavor: "{{ card.flavor | default }}"
  subtitle: "{{ card | role('subtitle') }}"
  type_line: "{{ [card.type, vars.subtitle] | select | join(' — ') }}"
  rarity: "{{ card | role('rarity') }}"
  kind: "{{ [vars.type_line, vars.rarity] | select | join(' · ') }}"

  # Each field has one kind throughout its deck, so it always stands in the same place.
  listed: "{{ card | stats | rejectattr('role', 'in', vars.placed) }}"
  placed: [subtitle, rarity]  # These roles have places of their own.
  cost: "{{ vars.listed | selectattr('role', '==', 'cost') | rejectattr('kind', '==', 'note') | first }}"
  others: "{{ vars.listed | reject('==', vars.cost) }}"
  figures: "{{ vars.others | selectattr('kind', '==', 'figure') }}"
  words: "{{ vars.others | selectattr('kind', '==', 'word') }}"
  notes: "{{ vars.others | selectattr('kind', '==', 'note') }}"

  # How much there is to say, in letters on a poker card, and from 0 to 4 how crowded that makes it.
  letters: >-
    {{ vars.rules | length + vars.flavor | length + vars.others | join('', 'value') | length
       + 12 * vars.figures | length
       + 25 * (vars.others | length - vars.figures | length + vars.rules | default('') | split('\n') | length) }}
  load: "{{ vars.letters * vars.t * vars.t * 5645 / size.width / size.height }}"
  tier: "{{ [130, 260, 460, 720] | select('<', vars.load) | length }}"
  least: "{{ 5 if vars.load > 1400 else 6 }}pt"  # A warning beats no card.
  rules_size: "{{ [11, 10, 9, 8.4, 7.8][vars.tier] }}"

styles:
  prose:
    type: text
    size: "{{ vars.rules_size * vars.t }}pt"
    min_size: "{{ vars.least }}"
    line_height: "{{ 1.1 if vars.tier > 2 else 1.18 }}"
    paragraph_spacing: "{{ (0.3 if vars.tier > 2 else 0.9) * vars.u }}"
    color: "{{ vars.ink }}"
  label: {type: text, size: "{{ 6.4 * vars.t }}pt", min_size: 6pt, weight: bold, case: upper, letter_spacing: "{{ 0.12 * vars.t }}", line_height: 1.05}
  name: {type: text, text: "{{ card.name }}", grow: 1, min_size: 6pt, weight: bold, line_height: 1.02, valign: middle, shrink: 40%}

  # The fields that are words run on in one line, and each longer one has a paragraph.
  fields:
    type: column
    if: vars.words or vars.notes
    gap: "{{ 0.6 * vars.u }}"
    # On a card without text, the fields are the rules.
    vars: {rules_size: "{{ [9, 8.6, 8, 7.6, 7.2][vars.tier] if vars.rules else vars.rules_size }}"}
    elements:
      words: {type: row, if: vars.words, wrap: true, gap: ["{{ 2.6 * vars.u }}", 0], each: "{{ vars.words }}", item: {style: field}}
      notes: {type: column, if: vars.notes, gap: "{{ 0.6 * vars.u }}", each: "{{ vars.notes }}", item: {style: field}}
  field: {style: prose, text: "{{ (item.label ~ ':') | bold if item.label }} {{ item.value }}"}

  # The fields that are figures, each over its heading.
  figures: {type: row, if: vars.figures, wrap: true, gap: "{{ 0.9 * vars.u }}", each: "{{ vars.figures }}"}
  figure:
    type: column
    align: center
    min_w: "{{ 9 * vars.u }}"
    padding: ["{{ 0.6 * vars.u }}", "{{ 1.3 * vars.u }}"]
    radius: "{{ 1.2 * vars.u }}"
    elements:
      value: {type: text, text: "{{ item.value }}", size: "{{ (13 if vars.figures | length < 6 and vars.tier < 4 else 9) * vars.t }}pt", min_size: 6pt, weight: 800, line_height: 1, color: "{{ vars.ink }}"}
      heading: {style: label, text: "{{ item.label }}", markup: false, size: "{{ 6 * vars.t }}pt", letter_spacing: 0, align: center, color: "{{ vars.ink }}"}

  # A badge that is round for a figure, and grows for a cost in words.
  cost:
    type: text
    if: vars.cost
    text: "{{ vars.cost.value }}"
    w: "{{ (8.6 if vars.cost.kind == 'figure' else 16) * vars.t }}"
    h: "{{ 8.6 * vars.t }}"
    radius: "{{ (4.3 if vars.cost.kind == 'figure' else 2) * vars.t }}"
    padding: [0, "{{ 0.7 * vars.t }}"]
    align: center
    valign: middle
    font: Noto Sans
    size: "{{ (14 if vars.cost.kind == 'figure' else 10) * vars.t }}pt"
    weight: 800
    line_height: 0.95
    shrink: 40%
