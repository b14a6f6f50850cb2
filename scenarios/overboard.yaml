# A knight goes over the side. How fast must the boat be?
# Shows: going under, a sweep of `rescueAfter`, and a house rule of one line.
name: Overboard in armour
rulesets:
  - 1e-style
  - hex-endurance
  - { name: quick-release, extends: hex-endurance, set: { canShedArmour: true } }
swimmers:
  knight: { str: 16, con: 2d6+6, wis: 9, metalArmour: true }
plan: tread
sweep:
  rescueAfter: [1 min, 2 min, 3 min, 5 min, 15 min, 30 min]
expect:
  - { where: { rescueAfter: 1 min }, survival: { min: 99% } }
  - { ruleset: 1e-style, where: { rescueAfter: 15 min }, survival: { max: 1% } }
