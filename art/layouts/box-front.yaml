extends: cover.yaml
vars:
  caption: "{{ game.players }} players · {{ game.minutes }} minutes{{ ' · box ' ~ box.number ~ ' of ' ~ box.count if box.count > 1 else '' }}"
elements:   # lower than on the booklet, to clear the thumb notch
  logo: {box: [6%, 8.5%, 88%, 13%]}
  subtitle: {box: [6%, 20%, 88%, 6%]}
  caption: {letter_spacing: 0.2}
