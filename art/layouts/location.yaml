extends: pictured.yaml
vars:
  territories: {open: Location, senruo: Location · Senruo territory, aside: Location · starts aside}
  kind: "{{ vars.territories[card.territory] }}"
styles:
  rules: {size: 8.5pt, line_height: 1.06}
elements:
  senruo: {type: image, if: "{{ card.territory == 'senruo' }}", box: [52.6, 15.6, 7.4, 7.4], src: ../icons/senruo.svg}
  body:
    elements:
      picture: {grow: 10}
