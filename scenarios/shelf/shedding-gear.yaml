name: shedding-gear
summary: Someone whose gear has pulled them under can struggle out of it, and come up.
fields:
  pieces: { default: 2, meaning: Pieces of armour or load that must come off }
settings:
  shedTakes: { value: 1 min, standing: assumed, meaning: Time for one try at one piece }
  shedModifier: { value: 0, standing: assumed, meaning: Added to Str in the check to shed a piece }
rules:
  - name: sheds a piece
    while: sunk and (metalArmour or encumbrance > 0)
    every: shedTakes
    do:
      - if check(str + shedModifier) then pieces -= 1
      - if pieces <= 0 then metalArmour = no, encumbrance = 0, surface
