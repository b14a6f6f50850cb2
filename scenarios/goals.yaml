# A house rule under which a short swim is a fair risk for anyone, and a long one is for strong swimmers only.
# Shows: goals, and the rule that `tune` fitted to them in a calm sea. To fit it anew for a choppy one:
#   swimlab tune scenarios/goals.yaml --set sea.wind=3 --vary rules.check.modifier=-3..8 --vary "rules.roundsPerPass=10..100 step 5"
name: Three goals
rulesets:
  - { name: fitted, extends: hex-endurance, set: { check.modifier: 7, roundsPerPass: 35 } }
swimmers:
  sailor: { str: 14, con: 14 }
  scribe: { str: 9, con: 9 }
distances: [500 yd, 1 mi]
expect:
  - { swimmer: scribe, distance: 500 yd, survival: { min: 50% } }
  - { swimmer: sailor, distance: 1 mi, survival: { min: 60% } }
  - { swimmer: scribe, distance: 1 mi, survival: { max: 15% } }
