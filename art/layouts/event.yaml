# Events hold the most text, so the line of flavour moves into the foot to leave room for a picture.
extends: pictured.yaml
vars:
  kind: "Event{{ ' · Senruo power' if card.senruo_power else '' }}"
styles:
  rules: {size: 8.2pt, line_height: 1.12}
  step: {type: row, gap: 1.2}
  step-name: {style: label, w: 9.2, h: 3.3, size: 6.5pt, letter_spacing: 0.1, color: "{{ vars.piles.legend }}"}
  divider: {type: rect, h: 0.15, fill: "#cdbd9b"}
elements:
  power: {type: image, if: "{{ card.senruo_power }}", box: [52.2, 3.8, 8.2, 8.2], src: ../icons/senruo.svg}
  name: {box: [14.4, 3.2, "{{ 36.4 if card.senruo_power else 45.6 }}", 6]}
  body:
    box: [-3, 14.4, 69.5, 68.1]
    elements:
      picture:
        h: 18
        grow: 1
        elements:
          art: {focus: [50%, 50%]}
      words:
        grow: 0
        padding: [0.9, 6.5, 1.7, 6.8]
        gap: 0.95
        elements:
          text: null
          flavor: null
          where:
            style: step
            elements:
              where-name: {style: step-name, text: Place}
              where-text: {style: rules, grow: 1, text: "{{ card.where }}"}
          first-divider: {style: divider}
          then:
            style: step
            elements:
              then-name: {style: step-name, text: Then}
              then-text: {style: rules, grow: 1, text: "{{ card.text }}"}
          second-divider: {style: divider}
          third:
            style: step
            elements:
              third-name: {style: step-name, text: Third}
              third-text: {style: rules, grow: 1, text: "{{ card.third }}"}
      action:
        type: column
        fill: "{{ vars.panel }}"
        padding: [1.5, 6.5, 1.7, 6.8]
        elements:
          side: {style: rules, text: "**Or play {{ card.action_name }}:** {{ card.action }}"}
  pile: null
  flavor: {style: label, font: story, size: 8.5pt, italic: true, weight: regular, case: none, letter_spacing: 0, box: [3.8, 82.5, 47, 3.4], text: "{{ card.stands_for }}"}
  copies: {box: [51, 82.9, 8.7, 3]}
