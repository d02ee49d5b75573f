# The booklet's cover. It has no size of its own: `u` scales the type with the page.
extends: theme.yaml
vars:
  u: "{{ size.width / 100 }}"
  caption: "Rules of play · {{ game.players }} players · about {{ game.minutes }} minutes"
elements:
  art: {type: image, box: bleed, src: ../covers/cover.svg, fit: cover, focus: [50%, 100%]}
  logo: {style: logo, box: [6%, 5.5%, 88%, 13%], size: "{{ 16.5 * vars.u }}", letter_spacing: "{{ 1.2 * vars.u }}", text: SENRUO}
  subtitle: {style: name, box: [6%, 17.5%, 88%, 6%], size: "{{ 6 * vars.u }}", align: center, letter_spacing: "{{ 0.4 * vars.u }}", text: The Path of Gods}
  caption: {style: label, box: [6%, 96% - 3, 88%, 4%], size: "{{ [2.9 * vars.u, 2.5] | max }}", align: center, letter_spacing: "{{ 0.3 * vars.u }}", text: "{{ vars.caption }}"}
