extends: card.yaml
elements:
  kind: {text: "◆ Follower · {{ card.role }}"}
  cost:
    if: "{{ not card.gift }}"
    elements:
      amount: {text: "{{ game.follower_price_xp }}"}
  stats:
    type: grid
    box: [4.4, 58.6, "100% - 8.8", 8.6]
    columns: 5
    each: [Prowess, Cunning, Loyalty, Will, Destiny]
    item:
      type: group
      elements:
        badge: {type: icon, box: [1, 0, 5.2, 5.2], name: "{{ item | lower }}"}
        score: {type: text, box: [6.3, 0, 4, 5.2], style: heading, font: body, size: 12pt, line_height: 1, text: "{{ card[item | lower] }}"}
        stat: {type: text, box: [0, 5.4, 100%, 3], style: label, case: none, letter_spacing: 0, size: 7pt, line_height: 1, align: center, text: "{{ item }}"}
  words:
    box: [5.4, 67.6, "100% - 10.8", 13.4]
    gap: 0.4
    elements:
      rules:
        size: 9.5pt
        text: >-
          {{ '**' ~ (card.traits | map(attribute='name') | join(', ')) ~ '**\n' if card.traits else '' }}{{ card.gift or 'Hire for ' ~ game.follower_price_xp ~ ' XP or ' ~ game.follower_price_wealth ~ ' {wealth}.' }}
      flavor: {text: "{{ card.text }}"}
