extends: pictured.yaml
vars:
  kind: "Character{{ ' · Senruo' if card.senruo else '' }}"
  pile: "{{ 'Set-up · ' ~ card.start.name if card.start else deck.name }}"
styles:
  rules: {size: 9pt, line_height: 1.06}
elements:
  senruo: {type: image, if: "{{ card.senruo }}", box: [52.6, 15.6, 7.4, 7.4], src: ../icons/senruo.svg}
  body:
    elements:
      picture: {grow: 6}
      words:
        padding: [0.6, 7.2, 0.6, 7.2]
        gap: 0.7
        elements:
          epithet: {style: name, before: text, size: 9.5pt, color: "#74401b", align: center, text: "{{ card.epithet }}"}
          style: {style: rules, after: text, size: 8pt, align: center, if: "{{ card.style }}", text: "**In a fight:** {{ card.style }}"}
          flavor: {size: 8pt}
