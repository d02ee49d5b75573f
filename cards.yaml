# Senruo: The Path of Gods. Every card and piece of the game; rules.md is its booklet.
#
# Rules text is the designer's, except where this file says that it is ours:
# a card's `ours` quotes the words on it that are our ruling,
# and ◆ in a comment marks that line, or the whole section below it.
# Rules that stand on no card are sorted in the last chapter of rules.md.
format: 1

game:
  title: "Senruo: The Path of Gods"
  version: "1.0"
  players: 2
  hand_size: 5
  hp: &hp 3
  minutes: 75                   # ◆ an estimate; docs/senruo.md says how it was made
  turns: 18                     # ◆ the round from which the people are counted
  legends_drawn: 2              # ◆ at most, in one Draw step
  draw_after: &draw-after 20    # ◆ cards laid without a hit

size: poker
rich_text: {language: en, hyphens: false, min_space: 0.25}
booklet: {file: rules.md, cover: art/layouts/cover.yaml, back_cover: art/layouts/booklet/back-cover.yaml,
          accent: "#33427a", paper: "#fbf6ea", font_size: 9.5pt}
box: {front: art/layouts/box-front.yaml, back: art/layouts/box-back.yaml,
      side: art/layouts/box-side.yaml, color: "#26325c"}
icons: {guard: art/icons/guard.svg, strike: art/icons/strike.svg, special: art/icons/special.svg,
        passive: art/icons/passive.svg}

types:
  action:
    layout: art/layouts/action.yaml
    fields:
      timing: {type: choice, of: [turn, fight, answer], default: turn}    # ◆
      ours: &ours {type: text, required: false}
      flavor: text
  event:
    layout: art/layouts/event.yaml
    fields:
      stands_for: text
      where: text         # where it may be placed; `text` is what happens then
      third: text         # what holds after the third of its kind
      action_name: text   # ◆ the action side, on every event
      action: text
      calls: {type: ref, to: character, required: false}    # ◆ who comes in with the event
      ours: *ours
      senruo_power: {type: flag, default: false}    # ◆ what Lin’s Warding Bell stops
  character:
    layout: art/layouts/character.yaml
    fields:
      epithet: text
      style: {type: text, required: false}          # ◆ how its combat deck fights
      start: {type: ref, to: location, required: false}   # ◆
      senruo: {type: flag, default: false}          # ◆ counts as a Senruo character
      ours: *ours
      flavor: text
  skill:
    layout: art/layouts/skill.yaml
    fields:
      upgraded: {type: text, required: false}       # `text` is the basic line
      owner: {type: ref, to: character, required: false}  # these two on earned skills
      earned_by: {type: ref, to: event, required: false}
      ours: *ours
      flavor: text
  move:
    layout: art/layouts/move.yaml
    back: art/layouts/back-combat.yaml
    fields:
      owner: {type: ref, to: character}
      guard: dots         # red
      strike: dots        # green
      special: {type: ref, to: effect, required: false}   # yellow
      passive: {type: ref, to: passive, required: false}
      number: {type: whole, min: 1, max: 8, required: false}    # of a basic move
  location:
    layout: art/layouts/location.yaml
    fields:
      territory: {type: choice, of: [open, senruo, aside], default: open}
      group: {type: choice, of: [neither, player-1, player-2], required: false}   # whose starts here
      flavor: text
  story:
    layout: art/layouts/scene.yaml
    fields:
      scene: text
      place: text
      cast: text
      lesson: {type: text, required: false}         # a teaching fight
  reference: {layout: art/layouts/reference.yaml}
  standee:
    layout: art/layouts/standee.yaml
    back: art/layouts/standee.yaml
    fields:
      player: {type: whole, min: 1, max: 2}
  token: {layout: art/layouts/token.yaml, back: art/layouts/back-token.yaml}
  track: {layout: art/layouts/track.yaml}

# `when` and `do` are what the simulator plays; docs/combat.md lists the choices.
lists:
  effect:   # The designer names Poison, Flee and Enslave. ◆ What they do, and all the others.
    - {name: Poison, when: hit, do: poison,
       text: "If this hits, the victim refills one slot fewer (never none) for the rest of the fight."}
    - {name: Flee, when: laid, do: flee,
       text: "Unless you are hit as you lay this, the fight ends with no winner. Move away."}
    - {name: Enslave, when: knock-out, do: enslave,
       text: "If this knocks out, take that character, at 1 HP, until a Liberation is placed."}
    - {name: Summon, when: laid, do: summon, joins: songjis-summons,
       text: "Unless you are hit as you lay this, Songji’s Summons joins the fight."}
    - {name: Snare, when: counter, do: disarm,
       text: "If this counters, the countered fighter returns a face-up move."}
    - {name: Pierce, when: laid, do: pierce, text: "This attack cannot be neutralized."}
    - {name: Flow, when: counter, do: draw, text: "If this counters, fill one empty slot at once."}
    - {name: Mend, when: counter, do: heal, text: "If this counters, regain 1 HP."}
    - {name: Drain, when: hit, do: heal, text: "If this hits, regain 1 HP."}
    - {name: Ravage, when: hit, do: wound, text: "If this hits, the victim loses a second slot."}
  passive:  # ◆
    - {name: Alert, when: face-up, do: guard, heights: [head],
       text: "While this is face up, your other moves also guard the head."}
    - {name: Armoured, when: face-up, do: guard, heights: [chest],
       text: "While this is face up, your other moves also guard the chest."}
    - {name: Braced, when: face-up, do: guard, heights: [waist],
       text: "While this is face up, your other moves also guard the waist."}
    - {name: Rooted, when: face-up, do: guard, heights: [legs],
       text: "While this is face up, your other moves also guard the legs."}
    - {name: Ablaze, when: face-up, do: strike, heights: [legs],
       text: "While this is face up, your other moves also strike the legs."}
    - {name: Hardened, when: face-up, do: resist,
       text: "While this is face up, ignore Poison, Snare and Ravage."}

templates:
  action: {type: action, art: "art/actions/{card.id}.svg"}
  legend-action: {like: action, count: 3}
  event: {type: event, count: 3, art: "art/events/{card.id}.svg"}
  character: {type: character, art: "art/characters/{card.id}.svg"}
  earned-skill: {type: skill, art: "art/skills/{card.id}.svg"}
  skill: {like: earned-skill, count: 2}

  # The six initial actions. Each player has a set.
  attack:
    like: action
    name: Attack
    text: >-
      Begin a fight against opposing characters who share a location with yours. Name your targets, and
      no more attackers than targets.
    ours: Name your targets, and no more attackers than targets.
    flavor: A traveller in red steps into the road.
  move:
    like: action
    name: Move
    text: Take any number of your characters from one location to one other.
    flavor: Climb on. The town is a long way off.
  explore:
    like: action
    name: Explore
    text: Take the top card of the Legend Deck. You may then swap it for any card of the Used Legends.
    ours: You may then swap it for any card of the Used Legends.
    flavor: Every path was a rumour first.
  train:
    like: action
    name: Train
    text: Add, upgrade or discard one skill. To add one, attach it from your hand to a character of yours.
    ours: To add one, attach it from your hand to a character of yours.
    flavor: The thousandth step is the first one, done well.
  intervene:
    like: action
    name: Intervene
    timing: answer
    text: >-
      Stop the opponent placing an event where you have a character. Play this in answer. The event goes
      to the Used Legends.
    ours: Play this in answer. The event goes to the Used Legends.
    flavor: Not here. Not while I stand.
  strategize:
    like: action
    name: Strategize
    text: >-
      Either reshuffle your action deck and fill your hand
      to five, or reshuffle one combat deck and deal that character as many moves as it has HP.
    flavor: Win by the fire tonight; fight tomorrow.

  # ◆ The eight basic moves, which the combat decks share.
  basic-1: {number: 1, name: High Strike, guard: [chest], strike: [head]}
  basic-2: {number: 2, name: Low Sweep, guard: [waist], strike: [legs]}
  basic-3: {number: 3, name: Rising Tide, guard: [legs], strike: [chest]}
  basic-4: {number: 4, name: Falling Leaf, guard: [head], strike: [legs]}
  basic-5: {number: 5, name: Closed Gate, guard: [head, chest, waist], strike: []}
  basic-6: {number: 6, name: Cross Wind, guard: [head], strike: [waist]}
  basic-7: {number: 7, name: Crane Stance, guard: [chest, legs], strike: [waist]}
  basic-8: {number: 8, name: Twin Dragons, guard: [legs], strike: [head, chest]}

decks:
  player-1:
    name: Player 1 actions
    back: &action-back art/layouts/back-action.yaml
    hidden: true
    total: 6
    vars: {player: 1}
    cards:
      - like: attack
      - like: move
      - like: explore
      - like: train
      - like: intervene
      - like: strategize

  player-2:
    name: Player 2 actions
    back: *action-back
    hidden: true
    total: 6
    vars: {player: 2}
    cards:
      - like: attack
        art: art/actions/senruo-attack.svg
        flavor: The seal was only ever a warning.
      - like: move
        art: art/actions/senruo-move.svg
        flavor: Ash on the wind, and then we are there.
      - like: explore
        art: art/actions/senruo-explore.svg
        flavor: Old roads remember their masters.
      - like: train
        art: art/actions/senruo-train.svg
        flavor: Every seal is drawn a thousand times first.
      - like: intervene
        art: art/actions/senruo-intervene.svg
        flavor: That was not yours to begin.
      - like: strategize
        art: art/actions/senruo-strategize.svg
        flavor: Let them hurry. We have centuries.

  legend:
    name: Legend Deck
    back: *action-back
    hidden: true
    total: 102
    cards:
      # Actions.
      - like: legend-action
        name: Hunt
        text: One opposing character must fight one of yours. Your hunter moves to it.
        ours: Your hunter moves to it.
        flavor: Vultures know the way. Follow them.
      - like: legend-action
        name: Evade
        timing: fight
        text: Leave a fight and go to another location. It takes one character out, on your go.
        ours: It takes one character out, on your go.
        flavor: The blow lands where you were.
      - like: legend-action
        name: Rally
        text: >-
          Raise a group of people, on your side. Choose a location with a character of yours and no
          people.
        ours: Choose a location with a character of yours and no people.
        flavor: One voice, and then it is not one.
      - like: legend-action
        name: Settle
        text: A group of people becomes a settlement, on your side. You need a character there.
        ours: You need a character there.
        flavor: Someone plants a tree they will not sit under.
      - like: legend-action
        name: Develop
        text: A settlement becomes a city, on your side. You need a character there.
        ours: You need a character there.
        flavor: First a well, then a wall, then a name.
      - like: legend-action
        name: Hide
        timing: fight
        text: >-
          Leave a fight, provided there is a city. The city must be here. It takes one character out, on
          your go.
        ours: The city must be here. It takes one character out, on your go.
        flavor: A thousand faces, and none has seen you.
      - like: legend-action
        name: Rest
        text: One character at the location regains 1 HP. You need a character there.
        ours: You need a character there.
        flavor: Even the purposeful must sleep.
      - like: legend-action
        name: Harvest
        text: >-
          Needs your group, settlement or city: every character there regains 1 HP. You need a character
          there.
        ours: You need a character there.
        flavor: There is always room for one more bowl.
      - like: legend-action
        name: Festival
        text: >-
          Needs your city: every character there regains all HP. You need a character there.
        ours: You need a character there.
        flavor: Tonight the lanterns outnumber the wounds.
      - like: legend-action
        name: Befriend
        text: A group, settlement or city comes over to your side. You need a character there.
        ours: You need a character there.
        flavor: Tell me how it looks from where you stand.
      - like: legend-action
        name: Rise Up
        text: >-
          A group of people gains an identity and may join fights. You need a character there. In each
          fight there, they take their side’s first hit.
        ours: You need a character there. In each fight there, they take their side’s first hit.
        flavor: They had a grievance. Now they have a banner.
      - like: legend-action
        name: Hearsay
        text: A group, settlement or city stops belonging to the opponent. It works anywhere on the map.
        ours: It works anywhere on the map.
        flavor: Nobody said it. Everybody heard.
      - like: legend-action
        name: Assist
        timing: fight
        text: >-
          Further characters of yours move to a fight that was not aimed at them, and take part. Play it
          on your go.
        ours: Play it on your go.
        flavor: It is no bluff. He really is near.

      # Events. The designer asks for an action side with the opposite effect; ◆ each one is ours.
      - like: event
        name: Tomb
        calls: Yaonong
        stands_for: What Player 1 learns about the Senruo
        where: With Yaonong; no Tomb or Stronghold there.
        text: Everyone with Yaonong there regains 1 HP.
        third: Yaonong stays with Player 1.
        action_name: Seal the Tomb
        action: Each opposing character with Yaonong loses 1 HP.
      - like: event
        name: Sage Meeting
        stands_for: Chio’s meetings with sages
        where: >-
          With Chio; not at a Stronghold. You need at least a group for the first,
          a settlement for the second, a city for the third.
        text: Chio regains all HP.
        third: The Sage stays with Player 1.
        action_name: Lost Riddle
        action: Chio loses 1 HP.
      - like: event
        name: Redemption
        calls: Buliu Brothers
        stands_for: Forgiving the Buliu Brothers
        where: Where both Player 1 and the Buliu Brothers are.
        text: The Brothers regain 1 HP.
        third: The Brothers stay with Player 1.
        action_name: Grudge
        action: The Buliu Brothers lose 1 HP.
      - like: event
        name: Liberation
        stands_for: Kai learning to erase seals
        where: With Kai.
        text: The location joins your side.
        third: Kai gains the skill to release Senruos.
        action_name: Reseal
        action: Kai’s location belongs to neither side.
      - like: event
        name: Bell Merchant
        stands_for: The merchant teaching Lin
        where: With Lin.
        text: At a city, everyone there regains all HP.
        third: While Lin is not knocked out, her player may intervene in any event with Senruo powers.
        action_name: Silent Bells
        action: Everyone at Lin’s location loses 1 HP.
      - like: event
        name: Senruo Stronghold
        senruo_power: true
        stands_for: Songji linking the strongholds again
        where: No Tomb or Stronghold there; not where a Sage has met Chio.
        text: Your Senruo characters there regain all HP.
        third: The Governors stay with Player 2.
        action_name: Sever
        action: Each Senruo character at one location loses 1 HP.
      - like: event
        name: Mesmerize
        senruo_power: true
        stands_for: The Grandmaster’s seduction
        where: Only while Player 1 has a character in Senruo territory. Place it there.
        ours: Place it there.
        text: That character loses 1 HP.
        third: The Grandmaster gains the skill to turn any opposing character who fights in Senruo territory, for that fight.
        action_name: Clear Mind
        action: One character in Senruo territory regains 1 HP.
      - like: event
        name: Assimilate
        calls: Yikume
        stands_for: Yikume finding a place in the band
        where: With Yikume and at least one more character of Player 1.
        text: Player 1’s characters there regain 1 HP each.
        third: Yikume stays with Player 1.
        action_name: Estrange
        action: Player 1’s characters with Yikume lose 1 HP each.
      - like: event
        name: Bloodlust
        calls: Yikume
        senruo_power: true
        stands_for: Yikume drifting back to the Senruo
        where: With Yikume.
        text: Yikume regains all HP, and from now on may fight Songji.
        third: Yikume leaves Player 1 for Player 2.
        action_name: Restraint
        action: Yikume loses 1 HP.
      - like: event
        name: Calamity
        senruo_power: true
        stands_for: The Grandmaster’s patience
        where: At a group that is not yours, while you have a group.
        text: Your group conquers it. It joins your side, with no fight.
        ours: At a group that is not yours, while you have a group. It joins your side, with no fight.
        third: >-
          Player 2 may give up a Senruo to destroy a location, unless Player 1 intervenes;
          once all are destroyed, to hunt Player 1’s characters.
        action_name: Truce
        action: Restore a destroyed location, or make one group belong to neither side.
      - like: event
        name: Animosity
        calls: Yaonong
        stands_for: The hatred between Yaonong and Yikume
        where: With Yaonong.
        text: If Player 1 has both Yaonong and Yikume, one returns to the Legend Deck. It is Yaonong.
        ours: It is Yaonong.
        third: The two can never be on one side.
        action_name: Reconcile
        action: Take Yaonong or Yikume from the Legend Deck or the Used Legends.
      - like: event
        name: Deadly Conflict
        stands_for: Hatred itself
        where: At a location. Any will do.
        ours: Any will do.
        text: The next fight ends only by a knock-out, and the fallen character goes into the Legend Deck.
        third: So does every later fight, and the fallen are dead for good.
        action_name: Mercy
        action: The next fight ends at its first hit.
      - like: event
        name: Paper Message
        calls: Yaonong
        stands_for: Finding Nanhong headquarters
        where: With Yaonong or Nanhong.
        text: You see the other player’s cards.
        third: The city of Nanhong Plateau may enter the map. Whoever controls it may always move on their action turn.
        action_name: False Trail
        action: Show your hand, and move one opposing character.

      # ◆ Skills.
      - like: skill
        name: Iron Shirt
        text: The next move you lay also guards the chest and waist.
        upgraded: The next move you lay guards every height.
        flavor: Breathe in, and be a bell.
      - like: skill
        name: Cloud Step
        text: Cancel a standing attack that strikes only one height. Then lay your move.
        upgraded: Cancel any standing attack. Then lay your move.
        flavor: The grass does not know she passed.
      - like: skill
        name: Second Wind
        text: This fighter fills its empty slots now.
        upgraded: It regains 1 HP first.
        flavor: Below the last breath lies another.
      - like: skill
        name: Hidden Dart
        text: The next move you lay also strikes one height of your choice.
        upgraded: The same, and its attack cannot be neutralized.
        flavor: Wide sleeves are never only a fashion.
      - like: skill
        name: Pressure Point
        text: One opposing character returns a face-up move of their choice.
        upgraded: One opposing character returns a face-up move of your choice.
        flavor: Two fingers, and the arm forgets.
      - like: skill
        name: Serpent Needle
        text: If the next move you lay hits, it poisons the victim.
        upgraded: Poison one opposing character in the fight now.
        flavor: You will feel it in a moment.

      # Characters. ◆ Their copies, and that they lie in this deck.
      - like: character
        name: Yikume
        epithet: The Senruo who strayed
        senruo: true
        text: Fights for Player 1, but not against Songji. One fight, until an event makes her stay.
        ours: One fight, until an event makes her stay.
        style: All edge and no shield.
        flavor: Two homes, and a stranger in both.
      - like: character
        name: Kuyin
        epithet: The herb gatherer
        text: >-
          For Player 1, spends one action turn healing a character fully.
          Stays with Player 2, or with Player 1 once that player has Kuyin’s Grandma.
        style: Poisons you, mends herself.
        flavor: The cure and the poison share a basket.
      - like: character
        name: Kuyin’s Grandma
        epithet: The old woman at the teahouse
        text: Stays with Player 1; never for Player 2. She never fights, and cannot be attacked or wounded.
        ours: Stays with Player 1; never for Player 2. She never fights, and cannot be attacked or wounded.
        flavor: I should never have let her go.
      - like: character
        name: Yaonong
        epithet: The wounded man
        text: One fight for whoever holds this card.
        style: Holds the middle and will not fall.
        flavor: Call me Yao. Now let me leave.
      - like: character
        name: Nanhong
        epithet: Of the hidden plateau
        text: Fights on Yaonong’s side. One fight, and only while you have Yaonong.
        ours: One fight, and only while you have Yaonong.
        style: Drilled, straight thrusts.
        flavor: The message burns once it is read.
      - like: character
        name: Buliu Brothers
        epithet: Slavers with an ox cart
        text: One fight for whoever holds this card.
        style: Two at once, then run.
        flavor: We lost one. We can get you a better.
      - like: character
        name: Sage
        count: 2
        epithet: Known only by a riddle
        text: One fight for Player 1; never for Player 2.
        style: Turns every blow aside.
        flavor: You have met me twice already.
      - like: character
        name: Senruo
        count: 3
        epithet: Bound by a seal
        senruo: true
        text: One fight for Player 1 if Yikume is in the group. Stays with Player 2.
        style: Claws low and feeds on wounds.
        flavor: Under the seal, someone is still listening.
      - like: character
        name: Senruo Governors
        epithet: The sleepers
        senruo: true
        text: One fight for Player 2; never for Player 1.
        style: Slow as stone, and as heavy.
        flavor: The mountain was only resting.

  set-up:
    name: Set-up cards
    back: *action-back
    total: 9
    cards:
      - like: character
        name: Chio
        epithet: The traveller in red
        start: Camp Site
        text: With Player 1 from the start.
        style: A whip that strikes twice and snares.
        flavor: Two months, and not one riddle.
      - like: character
        name: Kai
        epithet: The man without a past
        start: Camp Site
        text: With Player 1 from the start.
        style: Blocks wide, and never runs dry.
        flavor: His scars remember what he cannot.
      - like: character
        name: Lin
        epithet: The barefoot girl
        start: Camp Site
        text: With Player 1 from the start.
        style: Hears it coming, and slips away.
        flavor: Hush. Do you hear that?
      - like: character
        name: Songji
        epithet: Who links the strongholds
        start: Burning Woods
        senruo: true
        text: With Player 2 from the start.
        style: Seals aimed high, and fire on call.
        flavor: What was bound once can be bound again.
      - like: character
        name: Songji’s Summons
        epithet: The burning monster
        senruo: true
        text: With Player 2 once summoned. Goes aside again, healed, when the fight ends.
        ours: Goes aside again, healed, when the fight ends.
        style: Burns everything, guards little.
        flavor: First the blast, then the falling ash.
      - like: character
        name: Senruo Grandmaster
        epithet: The patient one
        start: Senruo Heartland
        senruo: true
        text: With Player 2 from the start. Fights only in Senruo territory. Never leaves it.
        ours: Never leaves it.
        style: Waits, drains and enslaves.
        flavor: They will divide themselves. I need only wait.

      - like: earned-skill
        name: Erase the Seal
        owner: Kai
        earned_by: Liberation
        text: >-
          Kai can release Senruos. A card named Senruo that he hits leaves the fight for the Legend
          Deck.
        ours: A card named Senruo that he hits leaves the fight for the Legend Deck.
        flavor: It is only ink.
      - like: earned-skill
        name: Warding Bell
        owner: Lin
        earned_by: Bell Merchant
        text: >-
          While Lin is not knocked out, her player may intervene in any event with Senruo powers. That
          works anywhere, and needs no Intervene card.
        ours: That works anywhere, and needs no Intervene card.
        flavor: One clear note, and the spell forgets its words.
      - like: earned-skill
        name: Turning Gaze
        owner: Senruo Grandmaster
        earned_by: Mesmerize
        text: >-
          The Grandmaster may turn any opposing character who fights in Senruo territory, for that
          fight. One a fight, as it begins, while the Grandmaster stands.
        ours: One a fight, as it begins, while the Grandmaster stands.
        flavor: Look at me. Were you not always ours?

  # ◆ The combat decks. After changing a dot, `cardgen fight --all` shows what it did.
  chio:
    name: Chio’s moves
    total: 8
    defaults: {type: move, owner: Chio}
    cards:
      - like: basic-1
      - like: basic-2
      - like: basic-3
      - {name: Whip Crack, guard: [head], strike: [head, chest]}
      - {name: Coiling Lash, guard: [head, chest, legs], strike: [legs], special: Snare}
      - {name: Red Whirlwind, guard: [chest], strike: [chest, legs]}
      - {name: Halt the Cart, guard: [head, waist], strike: [waist], special: Snare}
      - {name: Traveller’s Stand, guard: [chest, waist, legs], strike: [waist]}

  kai:
    name: Kai’s moves
    total: 8
    defaults: {type: move, owner: Kai}
    cards:
      - like: basic-4
      - like: basic-5
      - like: basic-7
      - {name: Shoulder the Load, guard: [head, waist], strike: [chest], special: Flow}
      - {name: Body Remembers, guard: [head, waist], strike: [head, waist], special: Flow}
      - {name: Broken Chain, guard: [legs], strike: [head, legs]}
      - {name: Stand Between, guard: [head, chest], strike: [chest]}
      - {name: Old Scars, guard: [head, waist], strike: [waist], passive: Hardened}

  songji:
    name: Songji’s moves
    total: 8
    defaults: {type: move, owner: Songji}
    cards:
      - like: basic-2
      - like: basic-7
      - like: basic-8
      - {name: Call the Fire, guard: [head, chest], strike: [chest, legs], special: Summon}
      - {name: Festering Seal, guard: [head, legs], strike: [head], special: Poison}
      - {name: Brand the Brow, guard: [head, waist], strike: [head]}
      - {name: Linked Strongholds, guard: [chest, legs], strike: [legs]}
      - {name: Rain of Talismans, guard: [chest, waist], strike: [chest]}

  senruo-grandmaster:
    name: Grandmaster’s moves
    total: 8
    defaults: {type: move, owner: Senruo Grandmaster}
    cards:
      - like: basic-3
      - like: basic-5
      - like: basic-6
      - {name: Long Patience, guard: [head, chest], strike: [], passive: Braced}
      - {name: Honeyed Word, guard: [chest], strike: [head], special: Drain}
      - {name: Heart Thief, guard: [head, waist], strike: [head, chest], special: Drain}
      - {name: Puppet Strings, guard: [waist, legs], strike: [waist, legs], special: Enslave}
      - {name: Trailing Sleeve, guard: [head, chest, legs], strike: [legs]}

  yikume:
    name: Yikume’s moves
    total: 8
    defaults: {type: move, owner: Yikume}
    cards:
      - like: basic-4
      - like: basic-7
      - like: basic-8
      - {name: Crescent Cut, guard: [chest], strike: [head, chest], special: Pierce}
      - {name: Blood Rush, guard: [waist], strike: [head]}
      - {name: Throat Seeker, guard: [legs], strike: [head], special: Pierce}
      - {name: Reaping Arc, guard: [chest], strike: [waist, legs]}
      - {name: Divided Heart, guard: [head, chest], strike: [chest], special: Pierce}

  yaonong:
    name: Yaonong’s moves
    total: 8
    defaults: {type: move, owner: Yaonong}
    cards:
      - like: basic-1
      - like: basic-4
      - like: basic-7
      - {name: Bind the Wound, guard: [head, waist], strike: [], special: Mend}
      - {name: Refuse to Fall, guard: [chest, waist, legs], strike: [chest], passive: Rooted}
      - {name: Old Grudge, guard: [head], strike: [chest, waist]}
      - {name: Tomb Door, guard: [head, chest, waist], strike: [chest]}
      - {name: False Name, guard: [head, waist], strike: [waist]}

  senruo-governors:
    name: Governors’ moves
    total: 8
    defaults: {type: move, owner: Senruo Governors}
    cards:
      - like: basic-2
      - like: basic-5
      - like: basic-8
      - {name: Stone Sleep, guard: [head, waist], strike: [], passive: Armoured}
      - {name: Falling Mountain, guard: [head, chest], strike: [head], special: Ravage}
      - {name: Earthquake, guard: [head, legs], strike: [legs], special: Ravage}
      - {name: Iron Decree, guard: [head, waist], strike: [waist]}
      - {name: The Waking, guard: [chest, legs], strike: [waist, legs]}

  lin:
    name: Lin’s moves
    total: 6
    defaults: {type: move, owner: Lin}
    cards:
      - like: basic-2
      - like: basic-3
      - {name: Keen Ears, guard: [waist], strike: [waist], passive: Alert}
      - {name: Barefoot Dash, guard: [head, waist], strike: [], special: Flee}
      - {name: Bold Bluff, guard: [head, legs], strike: [head]}
      - {name: Small Shield, guard: [head, chest], strike: [chest, legs]}

  songjis-summons:
    name: Summons’ moves
    total: 6
    defaults: {type: move, owner: Songji’s Summons}
    cards:
      - like: basic-1
      - like: basic-6
      - {name: Wildfire, guard: [waist], strike: [chest], passive: Ablaze}
      - {name: Furnace Maw, guard: [waist], strike: [head], special: Ravage}
      - {name: Cinder Storm, guard: [head], strike: [head]}
      - {name: Wall of Smoke, guard: [head, chest], strike: [chest]}

  kuyin:
    name: Kuyin’s moves
    total: 6
    defaults: {type: move, owner: Kuyin}
    cards:
      - like: basic-4
      - like: basic-7
      - {name: Bitter Pollen, guard: [head, waist], strike: [head], special: Poison}
      - {name: Nettle Hand, guard: [head], strike: [head, chest], special: Poison}
      - {name: Healing Herb, guard: [chest], strike: [], special: Mend}
      - {name: Grasping Roots, guard: [waist, legs], strike: [legs]}

  nanhong:
    name: Nanhong’s moves
    total: 6
    defaults: {type: move, owner: Nanhong}
    cards:
      - like: basic-1
      - like: basic-4
      - {name: Plateau Drill, guard: [legs], strike: [waist], passive: Braced}
      - {name: Straight Thrust, guard: [head, waist], strike: [chest], special: Pierce}
      - {name: Paper Edge, guard: [head, waist], strike: [head], special: Pierce}
      - {name: Hold the Pass, guard: [chest, legs], strike: [legs]}

  buliu-brothers:
    name: Buliu Brothers’ moves
    total: 6
    defaults: {type: move, owner: Buliu Brothers}
    cards:
      - like: basic-6
      - like: basic-7
      - like: basic-8
      - {name: Shackles, guard: [head, legs], strike: [legs], special: Enslave}
      - {name: Ox Driver’s Club, guard: [chest], strike: [chest]}
      - {name: Run for the Cart, guard: [head, waist], strike: [], special: Flee}

  sage:
    name: Sage’s moves
    total: 6
    defaults: {type: move, owner: Sage}
    cards:
      - like: basic-3
      - like: basic-5
      - {name: Paper Riddle, guard: [head], strike: [head], special: Flow}
      - {name: Empty Cup, guard: [head, waist], strike: [waist], special: Flow}
      - {name: Willow Bends, guard: [head, waist], strike: [head, legs]}
      - {name: Answer with a Question, guard: [head, chest], strike: [chest], special: Snare}

  senruo:
    name: Senruo’s moves
    total: 6
    defaults: {type: move, owner: Senruo}
    cards:
      - like: basic-2
      - like: basic-4
      - {name: Hungry Claw, guard: [legs], strike: [waist], special: Drain}
      - {name: Drag Under, guard: [legs], strike: [chest, legs]}
      - {name: Sealed Hide, guard: [waist, legs], strike: [waist], passive: Hardened}
      - {name: Shadow Lunge, guard: [chest, legs], strike: [legs]}

  locations:    # ◆ All but Nanhong Plateau.
    name: Locations
    back: art/layouts/back-location.yaml
    total: 10
    defaults: {type: location, art: "art/locations/{card.id}.svg"}
    cards:
      - name: Woods
        text: In a fight here, the defender lays first, and only the attacker may swap a move.
        flavor: In the first rain, a veiled woman spoke his name.
      - name: Dirt Road
        text: An Attack here may name one attacker more than it has targets.
        flavor: The ruts were cut by an ox cart with a heavy load.
      - name: Camp Site
        group: player-1
        text: A character who Rests here regains all HP.
        flavor: Three strangers and one fire.
      - name: Plains
        group: neither
        text: Nobody can Evade or Flee from a fight here.
        flavor: Lin hears the vultures before anyone sees them.
      - name: Teahouse
        group: neither
        text: With a character here, you may draw one more legend in your Draw step.
        flavor: The ledger says that no waitress was ever hired.
      - name: Forest
        text: Nobody here can be hunted.
        flavor: A good place to lose a pursuer, or a friend.
      - name: Forest Shrine
        group: neither
        text: No event with Senruo powers can be placed here.
        flavor: Its guardian god stopped no slavers.
      - name: Burning Woods
        territory: senruo
        text: When Songji is attacked or hunted here, the Summons joins at once.
        flavor: Burnt paper falls like snow.
      - name: Senruo Heartland
        territory: senruo
        group: player-2
        text: While this is on Player 1’s side, the Governors are disabled. They leave the map, and cannot come in.
        flavor: Here the Governors sleep, and are not left in peace.
      - name: Nanhong Plateau
        territory: aside
        text: A city. It may enter the map after the third Paper Message. Whoever controls it may always move on their action turn.
        flavor: On no map, until someone writes to you.

  story:    # ◆ The designer’s story, retold as cards.
    name: Story cards
    back: art/layouts/back-story.yaml
    total: 16
    defaults: {type: story, art: "art/scenes/{card.id}.svg"}
    cards:
      - id: 1-1
        scene: "1.1"
        name: First Rain
        place: Woods
        cast: Kai
        text: The first rain is falling when a veiled woman in white speaks Kai’s name. Then she turns and walks away.
      - id: 1-2
        scene: "1.2"
        name: The Traveller in Red
        place: Dirt Road
        cast: Kai, Buliu Brothers, Chio, a woman in green
        text: Kai is loading the slavers’ captives when a traveller in red halts the cart and fights. He joins her, and the Brothers run.
        lesson: Chio against the Buliu Brothers.
      - id: 1-3
        scene: "1.3"
        name: No Thanks
        place: Dirt Road
        cast: Chio, Kai, Lin
        text: The freed drift off without a word. Kai can tell that Chio is a stranger here. A barefoot girl stays to listen, and the three make camp.
      - id: 1-4
        scene: "1.4"
        name: No Riddle Comes
        place: Camp Site
        cast: Chio, Kai, Lin
        text: Chio seeks the sages, hoping to become one, but has had no riddle for two months. Kai jokes that he is a sage. Then a blast, and burnt paper falls.
      - id: 1-5
        scene: "1.5"
        name: The Burning Monster
        place: Burning Woods
        cast: Chio, Kai, a monster, a wounded man
        text: Among the flames a monster stands over its prey. Together Chio and Kai bring it down, and carry the man out.
        lesson: Songji’s Summons against Chio and Kai.
      - id: 1-6
        scene: "1.6"
        name: A Man Called Yao
        place: Camp Site
        cast: Chio, the wounded man
        text: Hardly patched up, the man insists on leaving. Chio presses him until he gives a name. It is Yao.
      - id: 1-7
        scene: "1.7"
        name: Lost at Dawn
        place: Camp Site
        cast: Chio, Kai, Lin
        text: After a sleepless night Chio admits that she feels lost. Kai calls her the most purposeful of them all. Lin cries, and Chio collapses.
      - id: 1-8
        scene: "1.8"
        name: Climb On
        place: Dirt Road
        cast: Kai, Chio, Lin
        text: Kai pulls the sleeping Chio toward town. He looks back at the girl on the road, and tells her to climb on too.
      - id: 2-1
        scene: "2.1"
        name: The Keeper’s Price
        place: Teahouse
        cast: Buliu Brothers, the Keeper
        text: The Keeper wants paying. The Brothers have lost one woman on the road, so they offer him a better one.
      - id: 2-2
        scene: "2.2"
        name: Vultures
        place: Dirt Road, Plains
        cast: Kai, Chio, Lin
        text: Kai recalls a forest shrine and its guardian god. Chio scoffs, for it stopped no slavers. Lin hears something far off. Vultures.
      - id: 2-3
        scene: "2.3"
        name: Poisoned Tea
        place: Teahouse
        cast: Chio, Kai, Lin, an old woman
        text: An old woman half knows Kai’s face. Then she and Chio are poisoned. Chio gives chase, Lin follows, and Kai stays to help.
      - id: 2-4
        scene: "2.4"
        name: Lin’s Bluff
        place: Forest
        cast: Chio, Lin, the Keeper, Buliu Brothers
        text: The Keeper blames the Brothers. Chio is losing until Lin bluffs that Kai is near. Then the girl shields her from the Keeper.
        lesson: The Buliu Brothers against Chio, poisoned, and Lin.
      - id: 2-5
        scene: "2.5"
        name: The Ledger
        place: Teahouse
        cast: Kai, Lin, the old woman
        text: The old woman recovers. Who poured the tea? The ledger shows that no waitress was ever hired.
      - id: 2-6
        scene: "2.6"
        name: Scars
        place: Teahouse
        cast: Chio, Kai
        text: Chio sees Kai’s scars, and regrets leading others into danger. They agree that Lin must choose for herself.
      - id: 2-7
        scene: "2.7"
        name: The Granddaughter
        place: Teahouse
        cast: Lin, the old woman
        text: The old woman tells Lin that she is searching for her granddaughter. She blames herself for letting the girl go.
      - id: 2-8
        scene: "2.8"
        name: The Shrine at Night
        place: Forest Shrine
        cast: The Keeper, the woman in green
        text: The Keeper ties up the shrine’s guardian. An unseen girl scolds her, and she vanishes. Then an arm drags him underground.

  reference:    # ◆ One pair a player.
    name: Reference cards
    back: art/layouts/back-reference.yaml
    total: 4
    defaults: {type: reference, count: 2}
    cards:
      - name: Your Turn
        text: |-
          **1. Play** one card, or pass.

          **2. Clear.** Initial actions go into your action deck, legends onto the Used Legends.

          **3. Draw.** Discard any cards. Fill up to {game.hand_size}: at most {game.legends_drawn} legends, the rest from your action deck.

          **To place an event,** move a character there or fetch the one it needs. Then fetch the next of its kind.

          **You lose** if you end your turn with nobody standing. A lead in people delays that once.

          **From round {game.turns}** count people after each round. Lead twice running to win.
      - name: A Fight
        text: |-
          Lay face-up moves in turn. The defender may first swap one; the attacker opens.

          **Counter:** {guard} covers the attack. Your {strike} attacks.

          **Neutralize,** if you wish: {guard} and {strike} cover it. No attack stands.

          **Hit:** otherwise. Your {strike} attacks.

          **Refill** both sides after a hit, or when one has no move. Whoever was hit then returns a move and loses that slot.

          **It ends** with a knock-out, or when a side gives up after as many hits as the event level.

  standees:
    name: Standees
    kind: standee
    size: 28x42
    defaults: {type: standee, art: "art/standees/{card.id}.svg"}
    cards:
      - {name: Chio, player: 1}
      - {name: Kai, player: 1}
      - {name: Lin, player: 1}
      - {name: Songji, player: 2}
      - {name: Songji’s Summons, player: 2}
      - {name: Senruo Grandmaster, player: 2}
      - {name: Kuyin’s Grandma, player: 1}
      - {name: Sage, count: 2, player: 1}
      - {name: Senruo Governors, player: 2}
      # Whoever can serve either player has a figure for each.
      - {name: Yikume, player: 1}
      - {name: Yikume, player: 2, id: yikume-2, art: art/standees/yikume.svg}
      - {name: Kuyin, player: 1}
      - {name: Kuyin, player: 2, id: kuyin-2, art: art/standees/kuyin.svg}
      - {name: Yaonong, player: 1}
      - {name: Yaonong, player: 2, id: yaonong-2, art: art/standees/yaonong.svg}
      - {name: Nanhong, player: 1}
      - {name: Nanhong, player: 2, id: nanhong-2, art: art/standees/nanhong.svg}
      - {name: Buliu Brothers, player: 1}
      - {name: Buliu Brothers, player: 2, id: buliu-brothers-2, art: art/standees/buliu-brothers.svg}
      - {name: Senruo, player: 1, id: senruo-1, art: art/standees/senruo.svg}
      - {name: Senruo, count: 3, player: 2}

  markers:
    name: Markers
    kind: token
    size: 20
    shape: round
    defaults: {type: token, art: "art/tokens/{card.id}.svg"}
    cards:
      - {name: Side, count: 12, text: "Player 1 on one face, Player 2 on the other."}
      - {name: Group, count: 9, text: A group of people.}
      - {name: Settlement, count: 5, text: A group that has settled.}
      - {name: City, count: 4, text: A settlement that has grown.}
      - {name: Identity, count: 4, text: These people may join fights.}
      - {name: Destroyed, count: 10, text: Nobody may move here.}
      - {name: Event Level, text: Marks the event level on its track.}
      - {name: Round, id: turn, text: Counts the rounds on its track.}    # ◆
      - {name: Damage, count: 20, text: Covers a lost slot.}    # ◆
      - {name: Poison, count: 4, text: Refills one slot fewer in this fight.}    # ◆

  tracks:
    name: Track board
    kind: board
    size: 180x120
    cards:
      - name: Tracks
        type: track
        text: A side may give up a fight after taking as many hits as the event level.

combat:   # ◆ That both sides refill before the one who was hit returns a move.
  heights: [head, chest, waist, legs]   # ◆ the designer's picture of the dots is lost
  hp: *hp
  draw_after: *draw-after
  defender_swaps: true                  # ◆
  optional_neutralize: true             # a green dot *can* neutralize
  example:    # The designer's, by the moves' numbers. ◆ That Chio and the Brothers play it.
    shows:
      chio: [1, 2, 3]
      buliu-brothers: [6, 7, 8]
    steps:
      - {lay: 1, outcome: open, strikes: 1}
      - {lay: 6, outcome: counter, strikes: 1}
      - {lay: 2, outcome: counter, strikes: 1}
      - {lay: 8, outcome: counter, strikes: 2}
      - {lay: 3, outcome: hit, strikes: 1, draws: [3, 2]}

table:    # The first turn, laid out for Tabletop Simulator.
  players: [Player 1, Player 2]
  places:
    - {name: The map, lay: locations, columns: 5, gap: 50, row: 1}
    - {name: The fight, empty: chio, spaces: 7, row: 2}
    - {lay: [standees/chio, standees/kai, standees/lin], on: locations/camp-site}
    - {lay: standees/songji, on: locations/burning-woods}
    - {lay: standees/senruo-grandmaster, on: locations/senruo-heartland}
    - {lay: markers/group, copies: 1, on: locations/camp-site}
    - {lay: markers/side, copies: 1, on: locations/camp-site}
    - {lay: markers/group, copies: 1, on: locations/senruo-heartland}
    - {lay: markers/side, copies: 1, face: down, on: locations/senruo-heartland}
    - {lay: markers/group, copies: 1, on: locations/plains}
    - {lay: markers/group, copies: 1, on: locations/teahouse}
    - {lay: markers/group, copies: 1, on: locations/forest-shrine}

    - {name: Legend Deck, pile: legend, shuffled: true, at: left, row: 1}
    - {name: Used Legends, empty: legend, at: left, row: 1}
    - {name: The dead, empty: legend, at: left, row: 1}
    - {name: Tracks, lay: tracks, spaces: space, at: left, row: 2}
    - {lay: markers/event-level, on: tracks/tracks, space: 1}
    - {lay: markers/turn, on: tracks/tracks, space: 4}   # round 1 follows the three levels
    - {name: Story, pile: story, face: up, at: left, row: 3}
    - {booklet: true, at: left, row: 3}

    - {name: Aside, pile: [set-up, locations/nanhong-plateau], face: up, at: right}
    - {name: Markers, bags: markers, columns: 4, at: right}
    - {name: Standees, bag: standees, at: right}
    - name: Other combat decks
      piles: [songjis-summons, yikume, kuyin, yaonong, nanhong, buliu-brothers, sage, senruo, senruo-governors]
      shuffled: true
      columns: 5
      at: right

    - {lay: set-up/chio, at: Player 1, row: 1}
    - {pile: chio, shuffled: true, reveal: 3, at: Player 1, row: 1}
    - {lay: set-up/kai, at: Player 1, row: 1}
    - {pile: kai, shuffled: true, reveal: 3, at: Player 1, row: 1}
    - {lay: set-up/lin, at: Player 1, row: 1}
    - {pile: lin, shuffled: true, reveal: 3, at: Player 1, row: 1}
    - {name: Action deck, pile: player-1, shuffled: true, deal: 5, at: Player 1, row: 1}

    - {lay: set-up/songji, at: Player 2, row: 1}
    - {pile: songji, shuffled: true, reveal: 3, at: Player 2, row: 1}
    - {lay: set-up/senruo-grandmaster, at: Player 2, row: 1}
    - {pile: senruo-grandmaster, shuffled: true, reveal: 3, at: Player 2, row: 1}
    - {name: Action deck, pile: player-2, shuffled: true, deal: 5, at: Player 2, row: 1}

    - {lay: reference, at: each player, row: 1}

checks:
  # The designer's rules.
  - name: Each player has the six initial actions
    each: deck
    where: "deck.id in ['player-1', 'player-2']"
    require: >-
      deck.cards | map(attribute='name') | sort | list
      == ['Attack', 'Explore', 'Intervene', 'Move', 'Strategize', 'Train']
  - name: One copy of each initial action
    each: card
    where: "card.deck in ['player-1', 'player-2']"
    require: "card.count == 1"
    field: count
  - name: The 13 legend actions
    where: "card.deck == 'legend' and card.type == 'action'"
    require: >-
      cards | map(attribute='name') | sort | list
      == ['Assist', 'Befriend', 'Develop', 'Evade', 'Festival', 'Harvest', 'Hearsay', 'Hide', 'Hunt',
      'Rally', 'Rest', 'Rise Up', 'Settle']
  - name: The 13 events
    where: "card.type == 'event'"
    require: >-
      cards | map(attribute='name') | sort | list
      == ['Animosity', 'Assimilate', 'Bell Merchant', 'Bloodlust', 'Calamity', 'Deadly Conflict',
      'Liberation', 'Mesmerize', 'Paper Message', 'Redemption', 'Sage Meeting', 'Senruo Stronghold', 'Tomb']
  - name: Three of each legend action and event
    each: card
    where: "card.deck == 'legend' and card.type in ['action', 'event']"
    require: "card.count == 3"
    field: count
  - name: Events and trainable skills lie in the Legend Deck
    each: card
    where: "card.type == 'event' or (card.type == 'skill' and not card.earned_by)"
    require: "card.deck == 'legend'"
  - name: A hand holds five cards
    require: "game.hand_size == 5"
  - name: Two players, and three slots a character
    require: "game.players == 2 and game.hp == 3"
  - name: Fifteen characters
    where: "card.type == 'character'"
    require: "cards | length == 15"
  - name: Chio, Kai, Lin, Songji and the Grandmaster are there from the start
    where: "card.type == 'character' and card.start"
    require: >-
      cards | map(attribute='name') | sort | list
      == ['Chio', 'Kai', 'Lin', 'Senruo Grandmaster', 'Songji']
  - name: The six set-up characters, once each
    where: "card.type == 'character' and card.deck == 'set-up'"
    require: "cards | length == 6 and cards | map(attribute='count') | sum == 6"
  - name: A standee for every character
    where: "card.type in ['character', 'standee']"
    by: card.name
    require: >-
      cards | selectattr('type', 'eq', 'character') | map(attribute='count') | list
      == [cards | selectattr('type', 'eq', 'standee') | map(attribute='count') | max]
  - name: Three skills are earned, by Liberation, Bell Merchant and Mesmerize
    where: "card.type == 'skill' and card.earned_by"
    require: "cards | map(attribute='earned_by.name') | sort | list == ['Bell Merchant', 'Liberation', 'Mesmerize']"
  - name: A combat deck is one character's
    where: "card.type == 'move'"
    by: card.deck
    require: "cards | map(attribute='owner.name') | unique | list | length == 1"
  - name: Every character but Kuyin’s Grandma has a combat deck
    where: "card.type == 'move'"
    require: >-
      cards | map(attribute='owner.name') | unique | list | length == 14
      and 'Kuyin’s Grandma' not in cards | map(attribute='owner.name') | list
  - name: Poison, Flee and Enslave are each on some move
    where: "card.type == 'move' and card.special and card.special.name in ['Poison', 'Flee', 'Enslave']"
    require: "cards | map(attribute='special.name') | unique | list | length == 3"
  - name: Markers for side, group, settlement, city, identity and destroyed
    where: "card.type == 'token' and card.id in ['side', 'group', 'settlement', 'city', 'identity', 'destroyed']"
    require: "cards | length == 6"
  - name: One event-level token
    where: "card.type == 'token' and card.id == 'event-level'"
    require: "cards | map(attribute='count') | sum == 1"
  - name: Nanhong Plateau alone waits to enter the map
    where: "card.type == 'location' and card.territory == 'aside'"
    require: "cards | map(attribute='name') | list == ['Nanhong Plateau']"

  # ◆ Ours.
  - name: A basic move has the same dots in every deck
    where: "card.type == 'move' and card.number"
    by: card.number
    require: >-
      cards | rejectattr('guard', 'eq', cards[0].guard) | list | length == 0
      and cards | rejectattr('strike', 'eq', cards[0].strike) | list | length == 0
  - name: Seven combat decks of 8 and seven of 6
    where: "card.type == 'move'"
    require: "cards | map(attribute='count') | sum == 7 * 8 + 7 * 6"
  - name: A combat deck has 6 or 8 cards
    where: "card.type == 'move'"
    by: card.deck
    require: "cards | map(attribute='count') | sum in [6, 8]"
  - name: No two moves of one deck alike
    where: "card.type == 'move'"
    by: card.deck
    unique: "[card.guard, card.strike]"
  - name: A character's own move is nobody else's
    where: "card.type == 'move' and not card.number"
    unique: card.name
  - name: Six skills to train
    where: "card.deck == 'legend' and card.type == 'skill'"
    require: "cards | length == 6"
  - name: Two of each skill, with an upgraded line
    each: card
    where: "card.deck == 'legend' and card.type == 'skill'"
    require: "card.count == 2 and card.upgraded"
  - name: Four events have Senruo powers
    where: "card.type == 'event' and card.senruo_power"
    require: "cards | length == 4"
