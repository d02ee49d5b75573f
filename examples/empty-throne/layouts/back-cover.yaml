extends: theme.yaml
styles:
  topic: {font: title, weight: bold, size: 13pt, color: "{{ vars.red }}", align: center, padding: [4.5, 0, 0, 0]}
  line: {font: body, size: 11.5pt, line_height: 1.25, color: "{{ vars.ink }}", align: center}
elements:
  ground: {type: rect, box: bleed, fill: "{{ vars.cream }}"}
  page: {type: image, box: trim, src: art/frames/sheet.svg, fit: stretch}
  words:
    type: column
    box: [12%, 8.5%, 76%, 83%]
    gap: 1.2
    valign: middle
    shrink: 85%
    elements:
      picture: {type: image, h: 50, src: art/quests/dukes-tourney.svg, style: gilt}
      turn: {type: text, style: topic, text: A turn is ten days}
      points: {type: text, style: line, text: "You have {{ game.action_points }} {action}, and may carry one over. A point buys one of:"}
      actions:
        {type: text, style: line, weight: bold,
         text: "Investigate a quest · Perform a quest · Activate a trait\nTravel one radius · Fight a player · Manage estates or troops"}
      order: {type: text, style: topic, text: ◆ The order of a turn}
      steps:
        {type: text, style: line,
         text: "**Dawn:** take points, keep demons, roll for fiefs.\n**Deeds:** one action each, round the table.\n**Dusk:** a quest closes, and the next opens.\n**Chronicle:** write your story, and earn {xp}."}
      test: {type: text, style: topic, text: ◆ A test}
      roll:
        {type: text, style: line,
         text: "Roll a ten-sided die and add a stat. Reach the difficulty.\nA roll of 1 always fails.\nTwo may help, for 2 each. Each {destiny} spent adds 3.\nWhere troops count, they add up to 5.\nA wound costs 1 {action} at the next dawn.\nFail a deadly test by 5 or more, and lose 1 {destiny} or your life."}
      stats:
        {type: text, style: line, weight: bold, padding: [3, 0, 0, 0],
         text: "{prowess} Prowess  {cunning} Cunning  {charisma} Charisma  {will} Will  {destiny} Destiny"}
