# Colours and type for every layout. Red, green and yellow belong to the dots alone.
vars:
  ink: "#1d1a22"
  paper: "#f6ecd6"
  panel: "#e6d8ba"
  faded: "#5f5348"
  piles:
    player-1: "#1d5673"
    player-2: "#54285f"
    legend: "#26325c"
    set-up: "#3d4756"
    combat: "#221f28"
    locations: "#523a2a"
    story: "#45394f"
    reference: "#3d4756"
  # The four types that mix in a hand differ in hue and in tone, whatever their pile.
  types: {action: "#28529e", event: "#17151b", character: "#96582b", skill: "#c3d2e2"}
  fighters:
    chio: "#382833"
    kai: "#1f3a5c"
    lin: "#5c3a4e"
    songji: "#3d2a6b"
    songjis-summons: "#1d1a22"
    senruo-grandmaster: "#4a1c48"
    yikume: "#4b4674"
    kuyin: "#263a42"
    yaonong: "#3c4248"
    nanhong: "#17495a"
    buliu-brothers: "#4a3222"
    sage: "#44556e"
    senruo: "#2a2140"
    senruo-governors: "#3b3438"
  accent: "{{ vars.piles.legend }}"
  on_accent: "{{ vars.paper }}"
styles:
  name: {type: text, font: title, size: 13.5pt, color: "{{ vars.on_accent }}", valign: middle, max_lines: 1, shrink: 70%}
  label: {type: text, font: body, size: 7pt, weight: bold, case: upper, letter_spacing: 0.22, color: "{{ vars.on_accent }}", valign: middle, max_lines: 1}
  rules: {type: text, font: body, size: 9.2pt, line_height: 1.1, color: "{{ vars.ink }}"}
  flavor: {type: text, font: story, size: 8.5pt, italic: true, line_height: 1.05, color: "{{ vars.faded }}", align: center}
  logo: {type: text, font: logo, weight: bold, color: "{{ vars.paper }}", align: center, valign: middle, max_lines: 1, shrink: 60%}
