extends: theme.yaml
elements:
  ground: {type: rect, box: bleed, fill: "{{ vars.navy }}"}
  page: {type: image, box: trim, src: art/frames/tall.svg, fit: stretch}
  words:
    type: column
    box: [8%, 5.5%, 84%, 86%]
    gap: 2
    valign: middle
    shrink: 70%
    elements:
      picture: {type: image, h: "{{ size.width * 0.374 }}", src: art/quests/kings-bedside.svg, style: gilt}
      call: {type: text, style: heading, size: "{{ size.width * 0.062 }}", color: "{{ vars.red }}", text: The King is dying}
      blurb:
        type: text
        style: body
        size: "{{ size.width * 0.048 }}"
        align: center
        text: >-
          A title and a fortune await whoever cures him. A throne awaits whoever does not. Raise a house,
          summon a demon or rob a dragon: the plot will not wait for you.
      contents:
        type: row
        wrap: true
        align: center
        gap: [3, 0.5]
        each: "{{ box.contents }}"
        item: {type: text, style: label, text: "{{ item.count }} {{ item.name }}"}
      players: {type: text, style: aside, align: center, text: "Players: {{ game.players }}\nAbout {{ game.duration }}"}
