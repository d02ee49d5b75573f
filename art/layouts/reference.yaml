extends: pictured.yaml
elements:
  body:
    elements:
      picture:
        h: 3
        elements:
          art: {src: ../covers/panorama.svg, focus: [50%, 94%]}
      words:
        padding: [1, 7.2, 1, 7.2]
        elements:
          text: {size: 8.5pt, line_height: 1.06, align: left}
          flavor: null
