# The rules in brief, to lie face up beside the game.
extends: ../theme.yaml
styles:
  topic: {style: name, size: 14pt, color: "#d9cdee"}
  line: {style: rules, size: 10.5pt, line_height: 1.16, paragraph_spacing: 0.8, color: "{{ vars.paper }}"}
  part: {type: column, gap: 1}
elements:
  ground: {type: rect, box: bleed, fill: "{{ vars.accent }}"}
  waves: {type: image, box: bleed, src: ../../icons/waves.svg, opacity: 0.05}
  art: {type: image, box: [0, 0, 100%, 56], src: ../../covers/box-back.svg, focus: [50%, 15%]}
  edge: {type: rect, box: [-3, 55.6, 100% + 6, 0.5], fill: "{{ vars.paper }}"}
  summary:
    type: column
    box: [12, 61, 100% - 24, 100% - 71]
    valign: justify
    elements:
      turn:
        style: part
        elements:
          turn-title: {style: topic, text: Your turn}
          turn-text:
            style: line
            text: |-
              1. **Play** one card, or pass.
              2. **Clear** it: an initial action into your action deck, a legend onto the Used Legends.
              3. **Draw.** Discard any cards. Fill up to {game.hand_size}: at most {game.legends_drawn} legends, and the rest from your action deck.
      fight:
        style: part
        elements:
          fight-title: {style: topic, text: A fight}
          fight-text:
            style: line
            text: |-
              Name targets, and no more attackers. The defender may swap a move, and the attacker lays first. Against the standing attack:
              - **Counter** if your {guard} cover it. Your {strike} attack.
              - **Neutralize,** if you wish, if it takes {guard} and {strike}. No attack stands.
              - Otherwise you are **hit.** Your {strike} still attack.
              **Refill** both sides after a hit, or when one has no face-up move. Whoever was hit then loses a move and its slot. **It ends** with a knock-out, or when a side gives up after as many hits as the event level. The winner takes the people there.
      legends:
        style: part
        elements:
          legends-title: {style: topic, text: Characters and events}
          legends-text:
            style: line
            text: >-
              A character comes in anywhere, and may attack at once. To place an event, you may move one
              character there or fetch the one that it needs. Afterwards fetch the next of its kind.
      winning:
        style: part
        elements:
          winning-title: {style: topic, text: Who wins}
          winning-text:
            style: line
            text: >-
              You lose if you end your turn with nobody standing, though a lead in people gives you one
              turn more. From round {game.turns} on, count
              people after each round: group 1, settlement 2, city 3, and a tie goes to Player 1. Lead
              twice running to win.
