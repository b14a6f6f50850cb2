# The campaign has gone to sea. What does the referee need to hand?
# Shows: tables for one printed sheet. Run `swimlab screen` on it, and print screen.html.
name: Swimming and drowning
rulesets:
  - { name: second wind, extends: hex-endurance, set: { failuresAllowed: 1 } }
swimmers:
  adventurer: { str: 12, con: 12, wis: 10 }
distances: [200 yd, 400 yd, 600 yd, 800 yd]
screen:
  - title: Swim for the shore
    rows: con=3..18
    cols: distance
    show: d20
    bands: yes
  - title: In a rising wind
    rows: con=3..18
    cols: wind=3..6
    distance: 200 yd
    show: d20
    bands: yes
  - title: How far can they get?
    rows: con=6..18 step 3
    cols: str=6..18 step 4
    show: p50
  - title: Against the current
    rows: { sea.current: [-0.25 kn, -0.5 kn, -0.75 kn] }
    cols: { str: 6..18 step 2 }
    distance: 150 yd
    show: d20
  - title: With a pack on
    rows: wis=3..18
    cols: distance
    set: { encumbrance: light }
    show: d20
    bands: yes
  - title: How long have they got?
    rows: con=6..18 step 3
    cols: plan=steady, tread
    show: time.p50
