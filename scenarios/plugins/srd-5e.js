// Swimming in the fifth edition, as a plug-in:
//   swimlab run scenarios/open-sea.yaml --plugin scenarios/plugins/srd-5e.js
import { defineRuleset, die, drowns, kind, roundUp, setting } from "swimlab";

const ATTRIBUTION =
  "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.";

const ROUND_SECONDS = 6;
const d20 = die("1d20");
const feet = kind.number(0, 1000);

export default defineRuleset({
  name: "srd-5e",
  summary: `Fifth edition: an hourly save against exhaustion. ${ATTRIBUTION}`,
  roundSeconds: ROUND_SECONDS,
  ignores: ["str", "wis", "move", "trained", "encumbrance", "metalArmour", "greased", "fins", "gills", "wind"],

  settings: {
    speed: setting(feet, "30", "stated", "Feet a round on land; swimming halves it"),
    saveEvery: setting(kind.duration({ aboveMin: true }), "1 h", "stated", "Time in deep water between saves"),
    difficulty: setting(kind.whole(1, 40), "10", "stated", "What d20 + Con modifier must reach"),
    penaltyPerLevel: setting(kind.whole(0, 20), "2", "stated", "Off the save, for each level of exhaustion"),
    slowingPerLevel: setting(feet, "5", "stated", "Feet off the speed, for each level of exhaustion"),
    deadlyLevel: setting(kind.whole(1, 20), "6", "stated", "The level of exhaustion that kills"),
    longRest: setting(
      kind.duration({ aboveMin: true }),
      "8 h",
      "stated",
      "The rest that removes a level of exhaustion",
    ),
    dashFactor: setting(kind.number(1, 10), "2", "stated", "What a Dash multiplies movement by"),
    fasterPacesDash: setting(
      kind.flag,
      "true",
      "assumed",
      "At fast, sprint and burst, the swimmer takes the Dash action",
    ),
    deepMeans: setting(
      kind.choice("deep", "any"),
      "deep",
      "reading",
      "Which `depth` is the rules' deep water, where saves are due",
    ),
    restsEvery: setting(
      kind.duration({ aboveMin: true }),
      "24 h",
      "assumed",
      "Time ashore from one Long Rest to the next",
    ),
    treadingTires: setting(kind.flag, "true", "assumed", "Treading water counts as swimming"),
  },

  rules(settings) {
    const { speed, saveEvery, difficulty, penaltyPerLevel, slowingPerLevel, deadlyLevel } = settings;
    const { longRest, restsEvery, dashFactor, fasterPacesDash, deepMeans, treadingTires } = settings;
    const roundsBetweenSaves = roundUp(saveEvery / ROUND_SECONDS);
    const anyWaterIsDeep = deepMeans === "any";
    return {
      enter: (swimmer) => ({ modifier: Math.floor((swimmer.con - 10) / 2), exhaustion: 0, roundsSwum: 0 }),

      round(self, pace, sea, dice) {
        if (self.roundsSwum === roundsBetweenSaves) {
          self.roundsSwum = 0;
          const needed = difficulty - self.modifier + penaltyPerLevel * self.exhaustion;
          if (!dice.atLeast("Con save", d20, needed)) self.exhaustion++;
          if (self.exhaustion === deadlyLevel) return drowns("exhaustion");
        }
        const treads = pace === "tread";
        const deep = anyWaterIsDeep || sea.depth === "deep";
        const dashes = fasterPacesDash && !treads && pace !== "steady";
        if (deep && (treadingTires || !treads)) self.roundsSwum++;
        dice.note(treads ? "treads water" : dashes ? "dashes" : "swims");
        const feetSwum = treads ? 0 : Math.max(0, speed - slowingPerLevel * self.exhaustion) / 2;
        return (feetSwum * (dashes ? dashFactor : 1)) / 3;
      },

      rest(self, seconds) {
        if (seconds < longRest) return;
        const longRests = 1 + Math.floor((seconds - longRest) / Math.max(longRest, restsEvery));
        self.exhaustion = Math.max(0, self.exhaustion - longRests);
        // An hour that was swum in full still owes its save; part of one is slept off.
        if (self.roundsSwum < roundsBetweenSaves) self.roundsSwum = 0;
      },

      scores: (self) => ({ exhaustion: self.exhaustion }),
      onArrival: (self) => ({ mean_exhaustion: self.exhaustion }),
    };
  },
});
