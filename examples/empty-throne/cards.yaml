format: 1

game:
  title: The Empty Throne
  subtitle: A role-playing game of royal ambition
  version: "1.0"
  players: 2 to 4, and a moderator
  duration: 3 to 4 hours  # an estimate: the kit has not been playtested
  starting_xp: 12
  action_points: 3
  follower_xp: 4
  follower_price_xp: 1
  follower_price_wealth: 3
  radius: 50  # mm on the map

rich_text: {language: en}

booklet:
  file: rules.md
  cover: layouts/cover.yaml
  back_cover: layouts/back-cover.yaml
  accent: "#82222e"
  paper: "#fcf7e8"
  ink: "#2a1a16"

box:
  front: layouts/cover.yaml
  side: layouts/box-side.yaml
  back: layouts/box-back.yaml
  color: "#1b2a5a"

icons:
  prowess: {src: art/icons/prowess.svg, size: 1.2}
  cunning: {src: art/icons/cunning.svg, size: 1.2}
  charisma: {src: art/icons/charisma.svg, size: 1.2}
  will: {src: art/icons/will.svg, size: 1.2}
  destiny: {src: art/icons/destiny.svg, size: 1.2}
  loyalty: {src: art/icons/loyalty.svg, size: 1.2}
  action: {src: art/icons/action.svg, size: 1.2}
  wealth: {src: art/icons/wealth.svg, size: 1.2}
  xp: {src: art/icons/xp.svg, size: 1.2}

lists:
  stat: data/stats.csv
  place: data/places.csv
  act: data/acts.csv

types:
  trait:
    layout: layouts/trait.yaml
    fields:
      xp: {type: whole, min: 0}  # 0 is Nobility, whose price the player chooses
      group: [Birth, Bond, Magical, Sorcery, Training]
      needs: {type: list, of: {type: ref, to: trait}}  # any one of them is enough
      excludes: {type: list, of: {type: ref, to: trait}}
      creation_only: flag
      repeatable: flag
      flavor: {type: text, required: false}
  action:
    layout: layouts/action.yaml
    fields:
      flavor: {type: text, required: false}
  holding:
    layout: layouts/holding.yaml
    fields:
      group: [Estate, Troops, Works]
      xp: {type: whole, min: 1}
      xp_buys: {type: whole, min: 1}
      wealth: {type: whole, min: 0, default: 0}  # 0 cannot be bought with wealth
      wealth_buys: {type: whole, min: 0, default: 0}
      levy: {type: whole, min: 0, default: 0}
      levy_per_improvement: {type: whole, min: 0, default: 0}
  follower:
    layout: layouts/follower.yaml
    fields:
      role: text
      gift: {type: text, required: false}  # for a follower who is won, and never hired
      prowess: {type: whole, min: 1}
      cunning: {type: whole, min: 1}
      loyalty: {type: whole, min: 1}
      will: {type: whole, min: 1}
      destiny: {type: whole, min: 1}
      traits: {type: list, of: {type: ref, to: trait}}
  character:
    layout: layouts/character.yaml
    fields:
      title: text
      advice: {type: text, required: false}
      prowess: {type: whole, min: 1}
      cunning: {type: whole, min: 1}
      charisma: {type: whole, min: 1}
      will: {type: whole, min: 1}
      destiny: {type: whole, min: 1}
      traits: {type: list, of: {type: ref, to: trait}}
      house: {type: ref, to: house, required: false}
      house_xp: {type: whole, min: 0, default: 0}
  house:
    layout: layouts/house.yaml
    fields:
      motto: text
      seat: {type: ref, to: place}
      members: {type: list, of: {type: ref, to: character}, min: 1}  # the founder first
      holdings: {type: list, of: {type: ref, to: holding}}  # one entry a purchase
  quest:
    layout: layouts/quest.yaml
    fields:
      number: {type: whole, min: 1}
      act: {type: ref, to: act}
      kind: [Place, Event]
      place: {type: ref, to: place}
      after: {type: ref, to: quest, required: false}  # must be settled or closed first
      prowess: {type: whole, min: 0, default: 0}  # a difficulty; at 0, this stat cannot settle the quest
      cunning: {type: whole, min: 0, default: 0}
      charisma: {type: whole, min: 0, default: 0}
      will: {type: whole, min: 0, default: 0}
      by_prowess: {type: text, required: false}
      by_cunning: {type: text, required: false}
      by_charisma: {type: text, required: false}
      by_will: {type: text, required: false}
      better_way: {type: text, required: false}  # closed until the quest is investigated
      always: {type: text, required: false}  # holds whether or not anyone investigates
      risk: text
      reward: text
      truth: text
      ignored: text
  token:
    size: 20
    shape: round
    layout: layouts/token.yaml
    back: layouts/token.yaml
    fields:
      label: {type: text, required: false}
  sheet:
    fields:
      traits: {type: list, of: {type: ref, to: trait}}

decks:
  traits:
    name: Traits
    size: poker
    back: layouts/back.yaml
    total: 32
    vars: {color: "#27488f", emblem: traits}
    defaults: {type: trait, art: "art/traits/{card.id}.svg"}
    cards: data/traits.csv
  actions:
    name: Actions
    size: poker
    back: layouts/back.yaml
    total: 6
    vars: {color: "#1f6a72", emblem: actions}
    defaults: {type: action, art: "art/actions/{card.id}.svg"}
    cards: data/actions.csv
  holdings:
    name: Holdings
    size: poker
    back: layouts/back.yaml
    total: 16
    vars: {color: "#24603f", emblem: holdings}
    defaults: {type: holding, art: "art/holdings/{card.id}.svg"}
    cards: data/holdings.csv
  followers:
    name: Followers
    size: poker
    back: layouts/back.yaml
    total: 7
    vars: {color: "#5d3168", emblem: followers}
    defaults: {type: follower, art: "art/followers/{card.id}.svg"}
    cards: data/followers.csv
  quests:
    name: Quests
    size: 127x88.9
    back: layouts/quest-back.yaml
    total: 12
    defaults: {type: quest, art: "art/quests/{card.id}.svg"}
    cards: data/quests.csv
  example:  # never printed; the booklet explains it, so that it gives no secret away
    size: 127x88.9
    back: layouts/quest-back.yaml
    cards:
      - {id: herd, name: An Example, type: quest, count: 0, number: 1, act: sickbed, kind: Event,
         place: Heronsford, art: art/holdings/fief.svg, text: A farmer’s herd is gone.,
         prowess: 9, by_prowess: Run the rustlers down., cunning: 8, by_cunning: Follow the hoofprints.,
         charisma: 10, by_charisma: Make the village talk.,
         better_way: "**Charisma 7.** The cowherd saw it all, and is ashamed.", risk: "A cudgel: a wound.",
         reward: "1 XP and 1 {wealth}.", truth: "The miller took the herd, to pay a debt.",
         ignored: The farmer leaves the valley.}
  characters:
    name: Characters
    size: 88.9x127
    back: layouts/back-tall.yaml
    total: 4
    vars: {color: "#82222e", emblem: characters}
    defaults: {type: character, art: "art/characters/{card.id}.svg"}
    cards: data/characters.csv
  houses:
    name: Noble House
    size: 88.9x127
    back: layouts/back-tall.yaml
    total: 1
    vars: {color: "#24603f", emblem: holdings}
    defaults: {type: house, art: "art/characters/{card.id}.svg"}
    cards: data/houses.csv
  map:
    name: Map
    kind: board
    size: 255x190
    layout: layouts/map.yaml
    cards:
      - {id: midland, name: Midland, art: art/map.svg}
  sheets:
    name: Sheets
    kind: sheet
    size: a4
    cards:
      - id: character
        name: Character Sheet
        type: sheet
        count: 4
        layout: layouts/character-sheet.yaml
        traits: [nobility, royal-blood, royal-bastard, elf-friend, known-to-goblins, dirty-fighting,
                 attribute-increase, magical-prowess, magical-cunning, magical-charisma, wizard,
                 demon-summoner, faustian-pact, arcane-duelist]
      - {id: ledger, name: House Ledger, type: sheet, count: 2, layout: layouts/ledger.yaml}
  tokens:
    name: Tokens
    kind: token
    defaults: {type: token, art: "art/tokens/{card.id}.svg"}
    cards: data/tokens.csv
  pawns:
    name: Pawns
    kind: token
    defaults: {type: token, art: "art/tokens/{card.id}.svg"}
    cards: data/pawns.csv
  rod:
    name: Measuring Rod
    kind: token
    size: 50x14
    layout: layouts/rod.yaml
    back: layouts/rod.yaml
    cards:
      - {id: rod, name: Measuring Rod, text: One movement radius}

checks:
  - name: A ready-made character spends exactly its XP
    each: card
    where: card.type == 'character'
    # The five stats start at 1, and each Attribute Increase has paid for a point already.
    require: >-
      card.prowess + card.cunning + card.charisma + card.will + card.destiny - 5
      - (card.traits | selectattr('id', '==', 'attribute-increase') | length)
      + (card.traits | map(attribute='xp') | sum) + card.house_xp == game.starting_xp
    message: >-
      {{ card.name }} must spend exactly {{ game.starting_xp }} XP, but spends
      {{ card.prowess + card.cunning + card.charisma + card.will + card.destiny - 5
      - (card.traits | selectattr('id', '==', 'attribute-increase') | length) }} on stats,
      {{ card.traits | map(attribute='xp') | sum }} on traits and {{ card.house_xp }} on a house
  - name: A follower spends exactly its XP
    each: card
    where: card.type == 'follower'
    require: >-
      card.prowess + card.cunning + card.loyalty + card.will + card.destiny - 5
      - (card.traits | selectattr('id', '==', 'attribute-increase') | length)
      + (card.traits | map(attribute='xp') | sum) == game.follower_xp
    message: "{{ card.name }} does not spend exactly {{ game.follower_xp }} XP on stats and traits"
  - name: Every trait has one that it needs
    each: card
    where: card.type in ['character', 'follower']
    require: >-
      card.traits | selectattr('needs') | map(attribute='needs')
      | map('intersect', card.traits) | all
    field: traits
    message: "{{ card.name }} has a trait without the trait that it needs"
  - name: No traits exclude each other
    each: card
    where: card.type in ['character', 'follower']
    require: not (card.traits | map(attribute='excludes') | flatten | intersect(card.traits))
    field: traits
    message: "{{ card.name }} has traits that exclude each other"
  - name: Only a repeatable trait is taken twice
    each: card
    where: card.type in ['character', 'follower']
    require: >-
      card.traits | rejectattr('repeatable') | length
      == card.traits | rejectattr('repeatable') | unique | length
    field: traits
    message: "{{ card.name }} takes a trait more than once that is not repeatable"
  - name: A noble has Nobility, and puts XP into a house that lists them
    each: card
    where: card.type == 'character'
    require: >-
      (card.house_xp >= 1 and card.house and card in card.house.members)
      if 'nobility' in card.traits | map(attribute='id')
      else (card.house_xp == 0 and not card.house)
    field: house
  - name: A house's holdings cost what its members paid
    each: card
    where: card.type == 'house'
    require: card.holdings | map(attribute='xp') | sum == card.members | map(attribute='house_xp') | sum
    field: holdings
    message: >-
      the holdings of {{ card.name }} cost {{ card.holdings | map(attribute='xp') | sum }} XP,
      but its members paid {{ card.members | map(attribute='house_xp') | sum }}
  - name: No trait needs itself
    each: card
    where: card.type == 'trait'
    require: card not in card | follow('needs')
    field: needs
    message: "{{ card.name }} needs itself, directly or through other traits"
  - name: The character sheet lists every trait
    each: card
    where: card.type == 'trait'
    require: card in decks.sheets.cards | map(attribute='traits') | flatten
  - name: A quest offers three approaches or more
    each: card
    where: card.type == 'quest'
    require: "[card.prowess, card.cunning, card.charisma, card.will] | select | length >= 3"
  - name: Each approach has both a difficulty and a text
    each: card
    where: card.type == 'quest'
    require: >-
      [not card.prowess, not card.cunning, not card.charisma, not card.will]
      == [not card.by_prowess, not card.by_cunning, not card.by_charisma, not card.by_will]
  - name: A quest waits only for an earlier one
    each: card
    where: card.type == 'quest' and card.after
    require: card.after.number < card.number
    field: after
  - name: One quest closes each turn
    where: card.deck == 'quests'
    unique: card.number
  - name: Prowess alone cannot answer every quest
    where: card.deck == 'quests' and not card.prowess and 'Prowess' not in (card.better_way or '')
    require: cards | length >= 2
    message: two quests at least must be closed to Prowess, in their better way too
  - name: Cunning alone cannot answer every quest
    where: card.deck == 'quests' and not card.cunning and 'Cunning' not in (card.better_way or '')
    require: cards | length >= 2
    message: two quests at least must be closed to Cunning, in their better way too
  - name: Charisma alone cannot answer every quest
    where: card.deck == 'quests' and not card.charisma and 'Charisma' not in (card.better_way or '')
    require: cards | length >= 2
    message: two quests at least must be closed to Charisma, in their better way too
  - name: Will alone cannot answer every quest
    where: card.deck == 'quests' and not card.will and 'Will' not in (card.better_way or '')
    require: cards | length >= 2
    message: two quests at least must be closed to Will, in their better way too

table:
  players: [Moderator, Player 1, Player 2, Player 3, Player 4]
  places:
    - {name: Midland, lay: map, spaces: [turns, court], row: 1}
    - {lay: tokens/turn, on: map/midland, space: 1}
    - {lay: pawns, on: map/midland, space: 13}  # the court, after the twelve turns
    - {name: Open quests, lay: quests, where: card.number <= 3, columns: 3, row: 2}
    - {name: Actions, lay: actions, columns: 3, row: 1}
    - {name: Quests to come, pile: quests, face: up, at: Moderator}
    - {name: Closed quests, empty: quests, at: Moderator}
    - {booklet: true, at: Moderator}
    - {name: Traits, pile: traits, face: up, at: left, row: 1}
    - {name: Holdings, pile: holdings, face: up, at: left, row: 1}
    - {name: Followers, pile: followers, face: up, at: left, row: 1}
    - {lay: followers/physician, face: down, at: Moderator}
    - {name: House Heron, lay: houses, at: left, row: 2}
    - {name: House ledgers, pile: sheets/ledger, face: up, at: left, row: 2}
    - {name: Supply, bags: tokens, endless: true, columns: 3, at: right}
    - {lay: rod, at: right}
    - {dice: d10, at: right}
    - {lay: [sheets/character, characters/aldith], copies: 1, at: Player 1}
    - {lay: [sheets/character, characters/corvin], copies: 1, at: Player 2}
    - {lay: [sheets/character, characters/ysolde], copies: 1, at: Player 3}
    - {lay: [sheets/character, characters/perrin], copies: 1, at: Player 4}
