# Move a rectangle in the layer "boxes" of art/frame.svg, and its element moves with it.
dpi: 300

styles:
  line: {type: text, font: title, weight: bold, color: "#2b1d12", valign: middle, max_lines: 1, shrink: 60%}

elements:
  ground: {type: image, box: bleed, src: "art/frame.svg#{{ card.material }}"}
  art: {type: image, box: art/frame.svg#art, src: "{{ card.art }}"}
  panels: {type: image, box: bleed, src: art/frame.svg#panels}
  title: {style: line, box: art/frame.svg#title, text: "{{ card.name }}", size: 60px}
  cost: {style: line, box: art/frame.svg#cost, text: "{{ card.cost }}", size: 72px, align: center}
  type: {style: line, box: art/frame.svg#type, text: "{{ card.type }}", size: 34px, case: upper, color: "#f6ecd3", align: center}
  rules: {type: text, box: art/frame.svg#rules, text: "{{ card.text }}", size: 44px, color: "#2b1d12", align: center, valign: middle, shrink: 75%}
  number:
    type: text
    center: [50%, 990px]
    w: 280px
    text: "{{ game.title }} · {{ design.number }}/{{ design.count }}"
    size: 27px
    color: "#f6ecd3"
    align: center
