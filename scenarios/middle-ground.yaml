# The built-in rulesets differ a hundredfold in range. Is there a game in between?
# Shows: a house rule in a file of its own, which any scenario can use, and bounds that keep it in between.
name: Middle ground
rulesets:
  - 1e-style
  - house-rules/long-haul.yaml
  - hex-endurance
swimmers:
  adventurer: { str: 12, con: 4d6dl1 }
distances: [0.25 mi, 1 mi, 10 mi, 21 mi]
expect:
  - { ruleset: long-haul, p50: { min: 8 mi, max: 15 mi } }
  - { ruleset: long-haul, distance: 10 mi, survival: { min: 25%, max: 50% } }
