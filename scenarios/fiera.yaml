# The 1e-style source's own example: an elf swims all night, and the sea turns rough in the last hour.
# Shows: a change of sea. To replay her rolls:
#   swimlab trace scenarios/fiera.yaml --distance "64,860 yd" --dice 12,5
name: Fiera's night at sea
rulesets:
  - { name: her referee, extends: 1e-style, set: { seas.rough.checkEvery: 1 h } }
swimmers:
  Fiera: { str: 12, con: 16, wis: 12 } # the source gives her Con; the rest are assumed
sea:
  changes:
    - { after: 17 h, wind: rough }
distances: 64,860 yd # 18 hours and a minute of steady swimming
expect:
  - { survival: { min: 99% } }
