// Swimming in the fifth edition, as a plug-in:
//   swimlab run scenarios/open-sea.yaml --plugin scenarios/plugins/srd-5e.js
//
// The rules' facts come from the System Reference Document 5.2.1 (SRD 5.2.1), by Wizards of the Coast LLC, and are used
// under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). They are restated here as code.
import { defineRuleset, die, drowns, kind, roundUp, setting } from "swimlab";

const ROUND_SECONDS = 6;
const d20 = die("1d20");
const feet = kind.number(0, 1000);

export default defineRuleset({
  name: "srd-5e",
  summary: "Fifth edition (SRD 5.2.1, Wizards of the Coast, CC BY 4.0): an hourly save against exhaustion.",
  roundSeconds: ROUND_SECONDS,
  ignores: ["str", "wis", "move", "trained", "encumbrance", "metalArmour", "greased", "fins", "gills", "wind"],

  settings: {
    speed: setting(feet, "30", "stated", "Feet a round on land; swimming halves it"),
    saveEvery: setting(kind.duration({ aboveMin: true }), "1 h", "stated", "Time in deep water between saves"),
    difficulty: setting(kind.whole(1, 40), "10", "stated", "What d20 + Con modifier must reach"),
    penaltyPerLevel: setting(kind.whole(0, 20), "2", "stated", "Off the save, for each level of exhaustion"),
    slowingPerLevel: setting(feet, "5", "stated", "Feet off the speed, for each level of exhaustion"),
    deadlyLevel: setting(kind.whole(1, 20), "6", "stated", "The level of exhaustion that kills"),
    treadingTires: setting(kind.flag, "true", "assumed", "Treading water counts as swimming"),
  },

  rules({ speed, saveEvery, difficulty, penaltyPerLevel, slowingPerLevel, deadlyLevel, treadingTires }) {
    const roundsBetweenSaves = roundUp(saveEvery / ROUND_SECONDS);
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
        if (sea.depth === "deep" && (treadingTires || !treads)) self.roundsSwum++;
        dice.note(treads ? "treads water" : "swims");
        const feetSwum = treads ? 0 : Math.max(0, speed - slowingPerLevel * self.exhaustion) / 2;
        return feetSwum / 3;
      },

      scores: (self) => ({ exhaustion: self.exhaustion }),
      onArrival: (self) => ({ mean_exhaustion: self.exhaustion }),
    };
  },
});
