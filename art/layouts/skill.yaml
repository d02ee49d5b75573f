extends: pictured.yaml
vars:
  on_accent: "#1c2742"
  kind: "{{ 'Earned skill' if card.earned_by else 'Skill' }}"
styles:
  rules: {size: 9pt, line_height: 1.08}
elements:
  body:
    elements:
      words:
        padding: [0.8, 7.2, 0.6, 7.2]
        gap: 0.9
        elements:
          earned:
            style: rules
            before: text
            if: "{{ card.earned_by }}"
            size: 8.5pt
            align: center
            color: "{{ vars.on_accent }}"
            text: "**Earned by the third {{ card.earned_by.name }}**"
          text: {text: "{{ '**Basic:** ' if card.upgraded else '' }}{{ card.text }}"}
          upgraded:
            type: column
            after: text
            if: "{{ card.upgraded }}"
            fill: "{{ vars.panel }}"
            radius: 1
            padding: [0.7, 1.2]
            elements:
              line: {style: rules, align: center, text: "**Upgraded:** {{ card.upgraded }}"}
