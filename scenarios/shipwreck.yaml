# The ship goes down 400 yards out. Does the whole party get ashore?
# Shows: named swimmers who share one sea. Run it with --party.
name: Shipwreck
swimmers:
  fighter: { str: 17, con: 15, wis: 9, encumbrance: light }
  cleric: { str: 12, con: 13, wis: 16, encumbrance: light }
  thief: { str: 10, con: 12, wis: 10 }
  mage: { str: 8, con: 9, wis: 13 }
sea:
  wind: { weights: { calm: 2, choppy: 2, rough: 1 } } # assumed odds
distances: 400 yd
expect:
  - { ruleset: 1e-style, survival: { min: 99% } }
