# A ferry turns over in winter. What do skill, armour, the cold and a friend at hand do to the odds?
# Shows: add-ons from the shelf, with the fields that they bring. `swimlab rules` lists the shelf.
name: Winter ferry
rulesets:
  - 1e-style
  - name: winter
    extends: 1e-style
    with: [swimming-skill, armour-penalty, cold-water, shedding-gear, diving-friend]
    set: { chillEvery: 2 min }
swimmers:
  ranger: { str: 13, con: 14, skill: 3, armour: leather }
  scribe: { str: 8, con: 8 }
  knight: { str: 16, con: 14, metalArmour: yes, pieces: 2 }
sea: { friendNear: 50% }
distances: [300 yd, 1 mi]
