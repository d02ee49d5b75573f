# How people grow.
extends: panel.yaml
size: 118x31
elements:
  steps:
    type: grid
    box: [3, 3, 112, 25]
    columns: 3
    each: [{id: group, by: Rally}, {id: settlement, by: Settle}, {id: city, by: Develop}]
    item:
      type: group
      elements:
        by: {style: note, box: [0, 4, 14, 4], size: 9pt, weight: bold, text: "{{ item.by }}"}
        arrow: {type: path, box: [2, 8.4, 10, 3], d: M0 1.5H10M8 0L10 1.5L8 3, stroke: "{{ vars.paper }}", stroke_width: 0.35}
        marker: {type: image, box: [15.5, 0, 19, 19], shape: round, zoom: 150%, focus: [50%, 22%], stroke: "{{ vars.paper }}", stroke_width: 0.4, src: "../../tokens/{{ item.id }}.svg"}
        name: {style: note, box: [8, 20.6, 29, 4], size: 9pt, padding: [0, 0, 0, 5], text: "**{{ item.id | title }}**"}
