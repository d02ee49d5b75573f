# The table before the first turn. Its numbers are those of the steps in rules.md.
extends: panel.yaml
size: 118x102
vars:
  map:
    - {id: woods, name: Woods, figures: [], group: ""}
    - {id: senruo-heartland, name: Senruo Heartland, figures: [senruo-grandmaster], group: player-2}
    - {id: burning-woods, name: Burning Woods, figures: [songji], group: ""}
    - {id: plains, name: Plains, figures: [], group: neither}
    - {id: teahouse, name: Teahouse, figures: [], group: neither}
    - {id: forest-shrine, name: Forest Shrine, figures: [], group: neither}
    - {id: dirt-road, name: Dirt Road, figures: [], group: ""}
    - {id: camp-site, name: Camp Site, figures: [chio, kai, lin], group: player-1}
    - {id: forest, name: Forest, figures: [], group: ""}
styles:
  caption: {style: note, size: 7.5pt, weight: bold, max_lines: 1, valign: middle}
  card: {type: rect, radius: 0.6, stroke: "{{ vars.paper }}", stroke_width: 0.25}
  back:
    style: card
    type: group
    fill: "{{ vars.color }}"
    elements:
      emblem: {type: image, inset: 0.8, fit: contain, src: "{{ vars.emblem }}"}
  action-back: {style: back, vars: {color: "{{ vars.accent }}", emblem: ../../covers/back-action.svg}}
  step:
    type: text
    w: 4.6
    h: 4.6
    shape: round
    fill: "#fff"
    stroke: "{{ vars.accent }}"
    size: 9.5pt
    weight: bold
    line_height: 1
    color: "{{ vars.accent }}"
    align: center
    valign: middle
  fighter:
    type: group
    w: 27
    elements:
      portrait: {style: card, type: image, box: [0, 0, 6.6, 9], src: "../../standees/{{ item.id }}.svg"}
      deck: {style: back, box: [7.3, 2.4, 4.6, 6.6], vars: {color: "{{ vars.fighters[item.id] }}", emblem: "../../faces/{{ item.id }}.svg"}}
      slots:
        type: row
        box: [12.6, 2.4, 14.4, 6.6]
        gap: 0.45
        repeat: game.hp
        item:
          style: card
          type: group
          w: 4.5
          fill: "{{ vars.paper }}"
          elements:
            guard: {type: image, box: [0.1, "{{ 0.8 + 1.5 * index }}", 2, 2], src: ../../icons/guard.svg}
            strike: {type: image, box: [2.4, "{{ 0.8 + 1.5 * ((index + 1) % 3) }}", 2, 2], src: ../../icons/strike.svg}
      name: {style: caption, box: [0, 9.3, 27, 3.4], align: left, text: "{{ item.name }}"}
  seat:
    type: group
    radius: 1.4
    fill: "{{ vars.piles['player-' ~ vars.player] }}"
    elements:
      fighters: {type: row, box: [2, 1.6, 86, 13], gap: 2.2, each: vars.band, item: {style: fighter}}
      hand:
        type: group
        box: [90, 2.6, 15, 8]
        repeat: game.hand_size
        item: {style: action-back, box: ["{{ 2.1 * index }}", "{{ 0.7 + 0.15 * (index - 2) * (index - 2) }}", 4.6, 6.6], rotate: "{{ 8 * index - 16 }}"}
      action-deck: {style: action-back, box: [106, 4, 4.6, 6.6]}
      hand-name: {style: caption, box: [88, 10.9, 24, 3.4], text: "Player {{ vars.player }}’s cards"}
  marker: {type: image, w: 6.2, h: 6.2, shape: round, stroke: "#fff", stroke_width: 0.3}
elements:
  player-2: {style: seat, box: [2.5, 2.5, 113, 15], vars: {player: 2, band: [{id: songji, name: Songji}, {id: senruo-grandmaster, name: Grandmaster}]}}
  player-1: {style: seat, box: [2.5, 84.5, 113, 15], vars: {player: 1, band: [{id: chio, name: Chio}, {id: kai, name: Kai}, {id: lin, name: Lin}]}}
  map:
    type: grid
    box: [2.5, 19.5, 91, 63]
    columns: 3
    gap: 1.6
    each: vars.map
    item:
      type: group
      vars: {place: "{{ item }}"}
      radius: 1
      clip: true
      elements:
        art: {type: image, src: "../../locations/{{ item.id }}.svg"}
        name: {style: caption, box: [0, 0, 100%, 4.4], size: 8pt, fill: "{{ vars.piles.locations }}", text: "{{ item.name }}"}
        figures:
          type: row
          box: [1, 7.4, 20.4, 11.4]
          gap: 0.5
          each: item.figures
          item: {style: card, type: image, w: 6.4, stroke: "#fff", src: "../../standees/{{ item }}.svg"}
        group: {style: marker, if: item.group, box: [100% - 7.2, 12.6, 6.2, 6.2], zoom: 170%, focus: [50%, 25%], src: ../../tokens/group.svg}
        side: {style: marker, if: "{{ 'player' in item.group }}", box: [100% - 7.2, 5.8, 6.2, 6.2], src: "../../icons/{{ item.group }}.svg"}
  legends: {style: action-back, box: [99.5, 21, 11, 15]}
  legends-name: {style: caption, box: [95, 36.6, 20, 3.4], text: Legend Deck}
  used: {style: card, box: [99.5, 43, 11, 15], dash: [1, 0.8]}
  used-name: {style: caption, box: [95, 58.6, 20, 3.4], text: Used Legends}
  track:
    style: card
    type: grid
    box: [96, 65.5, 18, 12]
    columns: 6
    padding: [2, 1]
    gap: 0.4
    repeat: game.turns
    item: {type: ellipse, w: 2.2, h: 2.2, fill: "{{ '#6f9fb8' if index == 0 else vars.paper }}"}
  track-name: {style: caption, box: [95, 78.1, 20, 3.4], text: Track board}
  step-1: {style: step, center: [5.6, 27.4], text: "1"}
  step-2: {style: step, center: [31.4, 73], text: "2"}
  step-3: {style: step, center: [25, 97], text: "3"}
  step-4: {style: step, center: [112.6, 85.2], text: "4"}
  step-5: {style: step, center: [111.4, 22], text: "5"}
