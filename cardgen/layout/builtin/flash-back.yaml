# The answer, in the face's frame but on colour, so that the two sides are told apart at once.
extends: flash
vars:
  answer: "{{ card | role('back_text') | default('') | string }}"
  color: "{{ card | card_color if vars.answer else deck.id | type_color }}"
  paper: "{{ vars.color | mix('#ffffff', 0.84) }}"
  words_shown: "{{ vars.answer or (deck.name if deck.name | length <= 70 else '') | replace('_', ' ') }}"
  kind: "{{ card.type if vars.answer }}"
  heading: ""
  flavor: ""
  listed: []
  has_art: false
  mark: "{{ 'circle-check' if vars.answer else 'card' }}"
elements:
  card:
    elements:
      art: null
      mark: {h: "{{ 6 * vars.u }}"}
