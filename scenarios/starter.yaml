# A scenario to start from.
# The swimmers, weather and distances below are examples: make them yours.
name: Swept overboard

rulesets:
  - 1e-style
  - hex-endurance
  - name: forgiving # a house rule; `swimlab rules` lists every setting
    extends: hex-endurance
    set: { failuresAllowed: 1 }

swimmers: # each is reported apart; a score is a number or dice
  sailor: { str: 12, con: 4d6dl1 }
  passenger: { str: 9, con: 10, trained: 50% }

sea:
  wind: { weights: { calm: 3, choppy: 1 } } # or one value: calm, choppy, rough, storm, or force 0-12
  current: 0 # towards the shore; a head current is negative: -0.5 kn

plan: steady # or fast, sprint, burst, tread, or a list of legs

distances: [100 yd, 500 yd, 1 mi]

# rescueAfter: 2 h
# sweep:
#   swimmer.con: 3..18

expect: # `swimlab check FILE` fails when one of these stops being true
  - { ruleset: forgiving, swimmer: sailor, distance: 100 yd, survival: { min: 95% } }
