# The three ways in which a move meets an attack on head and chest.
extends: panel.yaml
size: 118x43
vars:
  heights: [head, chest, waist, legs]
  answers:
    - name: Counter
      guard: [head, chest]
      strike: [waist]
      text: "Your {guard} cover the attack.\nYour {strike} attack back."
    - name: Neutralize
      guard: [head]
      strike: [chest]
      text: "Your {strike} cover the rest.\nIf you wish, no attack stands."
    - name: Hit
      guard: [chest]
      strike: [legs]
      text: "Otherwise you are hit.\nYour {strike} still attack."
styles:
  move:
    type: group
    radius: 1
    fill: "{{ vars.paper }}"
    each: vars.heights
    item:
      type: group
      box: [0, "{{ 1 + 4.8 * index }}", 100%, 4.6]
      elements:
        height: {style: rules, size: 6.5pt, color: "{{ vars.faded }}", align: center, valign: middle, text: "{{ item }}"}
        guard: {type: image, if: item in vars.guard, box: [0, 0, 4.6, 4.6], src: ../../icons/guard.svg, keep_color: true}
        strike: {type: image, if: item in vars.strike, box: [100% - 4.6, 0, 4.6, 4.6], src: ../../icons/strike.svg, keep_color: true}
elements:
  answers:
    type: grid
    box: [3, 2.5, 112, 38]
    columns: 3
    gap: 4
    each: vars.answers
    item:
      type: group
      elements:
        name: {style: name, box: [0, 0, 100%, 5.4], size: 12pt, align: center, text: "{{ item.name }}"}
        theirs: {style: move, box: [1, 6.2, 16.2, 21], vars: {guard: [], strike: [head, chest]}}
        yours: {style: move, box: [17.5, 6.2, 16.2, 21], vars: {guard: "{{ vars.answer.guard }}", strike: "{{ vars.answer.strike }}"}}
        their-name: {style: label, box: [1, 27.6, 16.2, 3], size: 6pt, align: center, text: Theirs}
        your-name: {style: label, box: [17.5, 27.6, 16.2, 3], size: 6pt, align: center, text: Yours}
        text: {style: note, box: [0, 31.4, 100%, 7], size: 8.5pt, text: "{{ item.text }}"}
      vars: {answer: "{{ item }}"}
