# A sandbar at 150 yards, an islet at 450, the mainland at half a mile. Do the stops help?
# Shows: a plan of legs and rests, and a swimmer with a plan of their own.
name: Island hopping
swimmers:
  rests: { str: 14, con: 12 }
  swims straight on: { str: 14, con: 12, plan: steady }
plan:
  - { pace: sprint, to: 150 yd }
  - { rest: 5 min }
  - { pace: steady, to: 450 yd }
  - { rest: 8 h }
  - { pace: steady }
distances: [450 yd, 0.5 mi]
