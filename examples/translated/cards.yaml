# `cardgen build --lang fr`, `--lang de` or `--lang all`. `cardgen check` covers all three languages.
format: 1
game: {title: Harvest, title_fr: La Récolte, title_de: Die Ernte}
cards: harvest.csv
