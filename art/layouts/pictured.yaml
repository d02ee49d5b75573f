# A picture above a text. The picture takes whatever height the text leaves.
extends: frame.yaml
vars:
  pile: "{{ deck.name }}"
elements:
  body:
    type: column
    before: band
    box: [-3, 14.4, 69.5, 67.6]
    elements:
      picture:
        type: group
        grow: 2
        h: 36
        elements:
          art: {type: image, box: [0, 0, 100%, 100%], src: "{{ card.art }}", fit: cover, focus: [50%, 70%]}
          edge:
            type: path
            box: [0, 100% - 2.4, 69.5, 2.6]
            d: M0 1.6C10 -0.4 20 0.4 33 1.5S58 2.2 69.5 0.2V2.7H0Z
            fill: "{{ vars.paper }}"
      words:
        type: column
        grow: 1
        valign: middle
        padding: [1.1, 6.8, 0.8, 6.8]
        gap: 1.1
        elements:
          text: {style: rules, text: "{{ card.text }}", align: center, if: "{{ card.text }}"}
          flavor: {style: flavor, text: "{{ card.flavor }}"}
  foot: {type: rect, box: [-3, 82.4, 69.5, 9.5], fill: "{{ vars.accent }}"}
  pile: {style: label, box: [4.4, 82.9, 44, 3], text: "{{ vars.pile }}"}
  copies: {style: label, box: [48.4, 82.9, 10.7, 3], case: none, align: right, text: "{{ copy.label }}"}
