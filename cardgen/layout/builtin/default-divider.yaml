# A deck's divider: its name on the tab, and a list of its cards. cardgen adds the line to cut.
extends: <default-box-back>

vars:
  pitch: "{{ [4.5, (size.height - 21) / [panel.rows | length, 1] | max] | min }}"

styles:
  entry: {size: "{{ [3, vars.pitch / 1.35] | min }}", color: "#1a1a1a"}

elements:
  border: null
  rule: null
  ground: {box: [0, 0, 100%, "{{ tab.height + 2 }}"]}
  title: {box: ["{{ tab.x + 3 }}", 0.8, "{{ tab.width - 6 }}", "{{ tab.height - 0.6 }}"], size: 3.8}
  list: {box: [5, 12.5, 100% - 10, 100% - 21]}
  note: {box: [5, 100% - 7, 100% - 10, 4.5], size: 7pt, color: "#737373", align: right}
