"""A game designer's words for the bundled icons."""

# Each line is an icon, and the words that mean it. A set's prefix settles which set draws it.
_TABLE = """
fa:tree                   wood lumber timber log
mdi:forest                woods jungle woodland
fa:cubes-stacked          stone rock quarry resource goods
fa:drumstick-bite         food meat meal ration
fa:wheat-awn              wheat grain crop harvest farm farmer
mdi:wall                  brick clay
fa:mountain               ore hill earth land terrain
mdi:anvil                 iron metal steel forge smith blacksmith craft
mdi:gold                  ingot silver copper bronze
mdi:sheep                 wool
fa:cow                    cattle livestock
mdi:paper-roll            cloth fabric
mdi:barrel                oil supply supplies
coin                      gold money price buy wealth credit
fa:coins                  income tax
fa:sack-dollar            loot reward
mdi:treasure-chest        treasure chest
gem                       crystal jewel ruby emerald sapphire artifact artefact relic
heart                     health life hp hit-points love
fa:heart-crack            wound injury
fa:kit-medical            heal healing medic healer first-aid
sword                     attack atk strength weapon blade melee warrior fighter soldier
mdi:sword-cross           battle combat fight war duel swords
fa:burst                  damage dmg hit
fa:hand-fist              power might punch fist
shield                    defense defence def defend block armor armour toughness protection
bow                       range ranged archer archery ranger hunter
mdi:knife-military        dagger rogue assassin
fa:chess-knight           knight cavalry
fa:chess-rook             tower fortress fort
fa:chess-pawn             pawn meeple
crown                     king queen royal noble leader lord ruler
star                      vp victory victory-point point score fame glory prestige xp experience
fa:trophy                 win winner achievement
fa:wand-magic-sparkles    magic spell wand sorcery enchantment arcane
fa:hat-wizard             wizard mage witch sorcerer
drop                      water mana blood liquid
fa:water                  sea ocean river lake wave
fire                      flame burn heat ember fireball
bolt                      energy lightning electric electricity action instant shock
fa:cloud-bolt             storm thunder
fa:cloud-rain             rain weather
fa:snowflake              ice cold frost freeze snow winter
fa:wind                   air
leaf                      nature herb
fa:seedling               plant grow growth spring
sun                       light day summer holy
moon                      dark darkness night shadow
skull                     death dead kill undead curse
fa:skull-crossbones       poison toxic danger pirate
mdi:grave-stone           grave graveyard tomb
fa:ghost                  spirit soul
fa:dragon                 monster boss enemy
fa:paw                    beast animal creature pet
fa:bug                    insect
fa:crow                   raven
mdi:rodent                rat mouse
mdi:emoticon-devil        demon devil
person                    player worker character hero unit human villager
fa:users                  people population team ally players crowd
fa:user-secret            spy thief stealth
fa:person-running         speed move movement run agility dexterity
fa:shoe-prints            step travel boots
fa:feather-pointed        fly flying flight quill
fa:brain                  intelligence mind sanity psychic
book                      knowledge wisdom lore rule
fa:flask                  science research alchemy
potion                    elixir
fa:gear                   technology tech machine production
fa:industry               factory
fa:hammer                 build tool work
fa:house                  home village
fa:city                   town
fa:shop                   market merchant
fa:right-left             trade exchange swap
fa:sailboat               boat
fa:hands-praying          faith prayer priest cleric
fa:place-of-worship       temple shrine
fa:masks-theater          culture
fa:scale-balanced         justice law balance
fa:bullhorn               influence event
fa:scroll                 quest mission contract
fa:bullseye               goal objective aim
fa:location-dot           location place
fa:compass                explore exploration
fa:magnifying-glass       search clue investigate
fa:triangle-exclamation   warning hazard trap threat
mdi:bag-personal          item equipment backpack bag inventory
fa:clover                 luck
hourglass                 time turn round duration wait
die                       roll
fa:dice                   chance random
mdi:dice-d4               d4
mdi:dice-d6               d6
mdi:dice-d8               d8
mdi:dice-d10              d10
mdi:dice-d12              d12
fa:dice-d20               d20
card                      draw
mdi:cards                 deck
fa:trash-can              discard destroy
tap                       exhaust
fa:rotate-left            untap ready reroll
fa:reply                  reaction
fa:angles-up              level upgrade
fa:check                  yes tick success
fa:xmark                  no fail failure
fa:ban                    forbidden
mdi:poker-chip            token
mdi:weather-dust          steam smoke sand desert
fa:door-open              door
fa:apple-whole            apple fruit
fa:bread-slice            bread
fa:beer-mug-empty         ale tavern inn
fa:wine-glass             wine
mdi:fruit-grapes          grape
fa:rocket                 spaceship space
fa:earth-europe           world planet
fa:mask                   disguise
fa:lightbulb              idea
fa:comment                talk speech
mdi:axe-battle            barbarian
mdi:pickaxe               mine miner mining coal
emoji:japanese-goblin      goblin
emoji:japanese-ogre       ogre orc
mdi:hexagon               hex
"""

SYNONYMS = {
    word: icon for icon, *words in map(str.split, _TABLE.strip().split("\n")) for word in words
}
