# hex-endurance, with hours of wind in place of minutes. Speeds, weather and the deadly check stay as they are.
# These numbers are a house rule: no source gives them.
name: long-haul
extends: hex-endurance
set:
  sustainedRoundsAtCon12: 1200 # 4 hours
  sustainedRoundsPerCon: 100 # 20 minutes
  roundsPerPass: 300 # a passed check buys an hour
