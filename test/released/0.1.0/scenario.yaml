name: Stored
units: m
rulesets:
  - 1e-style
  - { name: forgiving, extends: hex-endurance, set: { failuresAllowed: 1, check.dice: 3d6 } }
swimmers:
  sailor: { str: 12, con: 4d6dl1 }
sea:
  wind: { weights: { calm: 3, choppy: 1 } }
  current: -0.1 kn
plan: [{ pace: fast, for: 10 min }, { pace: steady }]
distances: [100 yd, 1 mi]
sweep:
  rescueAfter: [30 min, 2 h]
expect:
  - { ruleset: forgiving, distance: 100 yd, survival: { min: 50% } }
