# The moderator's side.
extends: quest.yaml
styles:
  note: {font: body, size: 10.5pt, line_height: 1.05, color: "{{ vars.ink }}"}
elements:
  picture: {box: [64, 37.6, 56.7, 24.4]}
  header: {box: [3.2, 3.2, "100% - 6.4", 14]}
  kind:
    box: [18, 12.6, "100% - 36", 4.2]
    fill: none
    stroke: none
    text: "◆ For the moderator · closes at dusk of turn {{ card.number }}"
  story: null
  waits: null
  approaches:
    type: row
    box: [6, 19.4, "100% - 12", 16]
    gap: 1.5
    each: "{{ lists.stat | rejectattr('id', '==', 'destiny') }}"
    item:
      type: group
      if: "{{ card[item.id] }}"
      grow: 1
      h: 16
      style: panel
      elements:
        test:
          {type: text, box: [0, 1, 100%, 6], style: heading, font: body, size: 11pt,
           text: "{{ '{' ~ item.id ~ '}' }} {{ item.name }} {{ card[item.id] }}"}
        how:
          {type: text, box: [1.2, 7, "100% - 2.4", 8.2], style: note, size: 10pt, align: center, valign: middle, shrink: 85%,
           text: "{{ card['by_' ~ item.id] }}"}
  secrets:
    type: column
    box: [6.5, 37.4, 54.5, 43.4]
    gap: 0.4
    shrink: 85%
    elements:
      way: {type: text, style: label, text: "{{ 'A better way' if card.better_way else 'Always, even uninvestigated' }}"}
      better_way: {type: text, style: note, text: "{{ card.better_way or card.always }}"}
      danger: {type: text, style: label, padding: [0.7, 0, 0, 0], text: Risk}
      risk: {type: text, style: note, text: "{{ card.risk }}"}
      prize: {type: text, style: label, padding: [0.7, 0, 0, 0], text: Reward}
      reward: {type: text, style: note, text: "{{ card.reward }}"}
      neglect: {type: text, style: label, padding: [0.7, 0, 0, 0], text: If ignored}
      ignored: {type: text, style: note, text: "{{ card.ignored }}"}
  outcome:
    type: column
    box: [64, 63.4, 57, 17.4]
    gap: 0.3
    shrink: 85%
    elements:
      reveal: {type: text, style: label, text: The truth}
      truth: {type: text, style: aside, size: 10pt, text: "{{ card.truth }}"}
