# The game's name, in black or white as the face is. Cards of other colours share one back.
extends: look-back
vars:
  ground: "{{ '#ffffff' if card.type | original_type | lower == 'white' or not card.type else '#111111' }}"
  ink: "{{ vars.ground | ink('#111111') }}"
  font: Noto Sans
  title: "{{ (game.title if game.title | length <= 70 else '') | replace('_', ' ') }}"
elements:
  words: {align: left, valign: top, inset: "{{ 2.4 * vars.u }}", size: "{{ (13 if vars.own else 27) * vars.u }}pt"}
