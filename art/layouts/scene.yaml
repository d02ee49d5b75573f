extends: pictured.yaml
vars:
  kind: "Scene {{ card.scene }} · {{ card.place }}"
elements:
  body:
    elements:
      words:
        padding: [0.8, 7.2, 0.7, 7.2]
        gap: 0.8
        elements:
          text: {font: story, size: 9pt, line_height: 1.02}
          flavor: {size: 8pt, text: "{{ card.cast }}", if: "{{ not card.lesson }}"}
          lesson:
            type: column
            if: "{{ card.lesson }}"
            fill: "{{ vars.panel }}"
            radius: 1
            padding: [0.6, 1.2]
            elements:
              line: {style: rules, size: 8pt, line_height: 1.02, align: center, text: "**Teaching fight:** {{ card.lesson }}"}
