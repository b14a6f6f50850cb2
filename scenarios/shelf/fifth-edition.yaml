name: fifth-edition
summary: >-
  An hourly save against exhaustion, as in the fifth edition.
  This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC,
  available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0
  International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
round: 6 s
settings:
  landSpeed: { value: 30 ft, standing: stated, meaning: A round's movement on land; swimming halves it }
  saveEvery: { value: 1 h, standing: stated, meaning: Time in deep water between saves }
  difficulty: { value: 10, standing: stated, meaning: What d20 + Con modifier must reach }
  penaltyPerLevel: { value: 2, standing: stated, meaning: Off the save for each level of exhaustion }
  slowing: { value: 5 ft, standing: stated, meaning: Off the speed for each level of exhaustion }
  deadlyLevel: { value: 6, standing: stated, meaning: The level of exhaustion that kills }
  longRest: { value: 8 h, standing: stated, meaning: The rest that removes a level of exhaustion }
  dashFactor: { value: 2, standing: stated, meaning: What a Dash multiplies movement by }
  fasterPacesDash: { value: yes, standing: assumed, meaning: Every pace above steady is a Dash }
  shallowsTire: { value: no, standing: reading, meaning: Saves are due in shallow water too }
  restsEvery: { value: 24 h, standing: assumed, meaning: Time ashore from one Long Rest to the next }
  treadingTires: { value: yes, standing: assumed, meaning: Treading water counts as swimming }
tracks:
  exhaustion: { start: 0, min: 0 }
  swum: 0 min # since the last save
rules:
  - name: Con save
    while: swum >= saveEvery
    do:
      - swum = 0
      - if d20 + floor((con - 10) / 2) - penaltyPerLevel * exhaustion < difficulty then exhaustion += 1
      - if exhaustion >= deadlyLevel then drown exhaustion
  - name: tires
    while: (depth = deep or shallowsTire) and (pace != tread or treadingTires)
    do: swum += 1 round
  - name: swims
    while: pace != tread
    do:
      - gain = max(0, landSpeed - slowing * exhaustion) / 2
      - if pace != steady and fasterPacesDash then gain *= dashFactor
  - name: Long Rest
    at: rest
    while: rest >= longRest
    do:
      - exhaustion -= 1 + floor((rest - longRest) / max(longRest, restsEvery))
      # An hour that was swum in full still owes its save; part of one is slept off.
      - if swum < saveEvery then swum = 0
