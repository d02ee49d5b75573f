# A combat card. A move keeps the figure posed for it while its dots are those in drawn-moves.yaml.
# With any other dots, the figure is stacked from spare layers, so it is never wrong.
# `levels` are in mm from the top, and match HEIGHTS in tools/senruo_art/figure/aim.py.
extends: drawn-moves.yaml
vars:
  levels: {head: 28.5, chest: 37.5, waist: 46.5, legs: 55.5}
  accent: "{{ vars.fighters[card.owner.id] }}"
  kind: "{{ card.owner.name }}"
  power: "{{ card.special or card.passive }}"
  move: "{{ card.owner.id }}/{{ card.id }}"
  dots: "{{ (['guard'] + card.guard + ['strike'] + card.strike) | join(' ') }}"
  known: "{{ vars.move in vars.posed }}"
  fits: "{{ vars.known and vars.posed[vars.move] == vars.dots }}"
  spare: "../combat/_spare/{{ card.owner.id }}"
styles:
  rail: {type: rect, fill: "{{ vars.paper }}", opacity: 0.6}
  tick: {type: rect, fill: "{{ vars.paper }}", stroke: "{{ vars.faded }}", stroke_width: 0.15, keep_color: true}
  figure: {type: image, box: [-3, 9, 69.5, 63]}
elements:
  stage:
    type: image
    before: band
    box: [-3, 4.4, 69.5, 69.5]
    src: "{{ '../combat/scenes/' ~ card.id if vars.known else vars.spare ~ '/scene' }}.svg"
    fit: cover
  edge:
    type: path
    before: band
    box: [-3, 70, 69.5, 12.4]
    d: M0 1.6C10 -0.4 20 0.4 33 1.5S58 2.2 69.5 0.2V12.4H0Z
    fill: "{{ vars.paper }}"
  left-rail: {style: rail, before: band, box: [6.15, 28.5, 0.5, 27]}
  right-rail: {style: rail, before: band, box: [56.85, 28.5, 0.5, 27]}
  posed: {style: figure, before: band, if: "{{ vars.fits }}", src: "../combat/_posed/{{ vars.move }}.svg"}
  striking: {style: figure, before: band, if: "{{ not vars.fits }}", src: "{{ vars.spare }}/{{ (['strike'] + card.strike) | join('-') }}.svg"}
  body: {style: figure, before: band, if: "{{ not vars.fits }}", src: "{{ vars.spare }}/body.svg"}
  guarding: {style: figure, before: band, if: "{{ not vars.fits }}", src: "{{ vars.spare }}/{{ (['guard'] + card.guard) | join('-') }}.svg"}
  dots:
    type: group
    box: trim
    each: [head, chest, waist, legs]
    item:
      type: group
      box: [0, "{{ vars.levels[item] - 3.6 }}", 63.5, 7.2]
      elements:
        no-guard: {style: tick, if: "{{ item not in card.guard }}", box: [4.9, 3.2, 3, 0.8]}
        no-strike: {style: tick, if: "{{ item not in card.strike }}", box: [55.6, 3.2, 3, 0.8]}
        # The bars run off the card, so that a strike meets the next card's guard.
        guard-bar: {type: rect, if: "{{ item in card.guard }}", box: [-3, 2.7, 8, 1.8], fill: "#b3202a", stroke: "{{ vars.ink }}", stroke_width: 0.2, keep_color: true}
        strike-bar: {type: rect, if: "{{ item in card.strike }}", box: [58, 2.7, 8.5, 1.8], fill: "#58c583", stroke: "{{ vars.ink }}", stroke_width: 0.2, keep_color: true}
        guard: {type: image, if: "{{ item in card.guard }}", box: [2.8, 0, 7.2, 7.2], src: ../icons/guard.svg, keep_color: true}
        strike: {type: image, if: "{{ item in card.strike }}", box: [53.5, 0, 7.2, 7.2], src: ../icons/strike.svg, keep_color: true}
  name: {box: [14.4, 3.2, 35, 6], shrink: 60%}
  kind: {box: [14.5, 9.2, 35.6, 3.4]}
  face-rim: {type: ellipse, box: [50.6, 3, 9.8, 9.8], fill: "{{ vars.paper }}"}
  face: {type: image, box: [50.9, 3.3, 9.2, 9.2], src: "../faces/{{ card.owner.id }}.svg"}
  power:
    type: row
    if: "{{ vars.power }}"
    box: [3.2, 72, 57.1, 10]
    gap: 1.4
    valign: middle
    elements:
      sign: {type: image, w: 7.2, h: 7.2, src: "../icons/{{ 'special' if card.special else 'passive' }}.svg", keep_color: true}
      text: {style: rules, grow: 1, size: 8pt, line_height: 1.04, text: "**{{ vars.power.name }}{{ ', passive' if card.passive else '' }}.** {{ vars.power.text }}"}
  summary:
    type: row
    if: "{{ not vars.power }}"
    box: [4.4, 72.6, 54.7, 9]
    valign: middle
    elements:
      guards: {style: rules, grow: 1, size: 9pt, line_height: 1.05, text: "**Guards**\n{{ card.guard | join(', ') or 'nothing' }}"}
      strikes: {style: rules, grow: 1, size: 9pt, line_height: 1.05, align: right, text: "**Strikes**\n{{ card.strike | join(', ') or 'nothing' }}"}
  foot: {type: rect, box: [-3, 82.4, 69.5, 9.5], fill: "{{ vars.accent }}"}
  pile: {style: label, box: [4.4, 82.9, 36, 3], text: "{{ 'Basic move ' ~ card.number if card.number else 'Own move' }}"}
  copies: {style: label, box: [41, 82.9, 18.1, 3], case: none, align: right, text: "{{ copy.label or 'Deck of ' ~ deck.total }}"}
