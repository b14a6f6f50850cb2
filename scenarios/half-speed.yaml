# The 1e-style source has long swims made at "half normal speed". Half the land speed, which is the usual swimming
# speed, or half of that again? How much hangs on the answer?
# Shows: two readings of one rule, side by side. Try `swimlab compare` on it.
name: Half normal speed
rulesets:
  - { name: half of land speed, extends: 1e-style }
  - { name: half of swim speed, extends: 1e-style, set: { longSwimSpeed: 50% } }
swimmers:
  crew: { con: 3d6 }
distances: [5 mi, 21 mi, 40 mi]
