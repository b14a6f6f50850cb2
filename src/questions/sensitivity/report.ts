import { type Block, shortened } from "../../present/blocks.js";
import { caseCsv, inUnits } from "../../present/csv.js";
import { headingOf, MOST_ROWS, situationName } from "../../present/side-by-side.js";
import { duration, figureLabel, length, points, rounded } from "../../present/words.js";
import { goalsOf } from "../../results/goals.js";
import type { Stance } from "../../results/leads.js";
import { distinct, groupBy } from "../../results/results.js";
import { plural } from "../../values/write.js";
import { type Effect, type Sensitivity, survivalShift } from "./answer.js";

export function sensitivityCsv(answer: Sensitivity): string {
  const { units } = answer;
  const header = [
    `distance_${units}`,
    "setting",
    "standing",
    "from",
    "to",
    "base_survival",
    "survival",
    "survival_change",
  ];
  return caseCsv(
    answer,
    [...header, `base_p50_${units}`, `p50_${units}`, `p50_change_${units}`, "reverses"],
    answer.effects,
    (effect) => {
      const { distance, setting, standing, from, to, baseSurvival, survival, baseMedian, median, reverses } =
        effect;
      const medians = [baseMedian, median, median - baseMedian].map((yards) => inUnits(yards, answer));
      return [
        [
          inUnits(distance, answer),
          setting,
          standing,
          from,
          to,
          baseSurvival,
          survival,
          survivalShift(effect),
          ...medians,
          reverses.join("; "),
        ],
      ];
    },
  );
}

const changeOf = ({ setting, from, to }: Effect): string => `${setting} ${from} → ${to}`;

const STANCES: Record<Stance, string> = {
  deadlier: "deadlier",
  kinder: "kinder",
  mixed: "curves cross",
  alike: "level",
};

export function sensitivityReport(answer: Sensitivity): Block[] {
  const byRuleset = groupBy(answer.effects, ({ ruleset }) => ruleset);
  const manySituations = groupBy(answer.effects, situationName).length > 1;
  const survives = goalsOf(answer).length > 0;
  const where = (effect: Effect, withDistance: boolean): string =>
    [withDistance && answer.distances[effect.goal], manySituations && situationName(effect)]
      .filter(Boolean)
      .join(", ");
  const placed = answer.distances.length > 0 || manySituations;

  const ranked = (effects: Effect[]): Block => {
    const changes = groupBy(
      effects.filter(({ clear, moved }) => clear || moved),
      changeOf,
    );
    const rows = changes.map((all) => {
      // Effects come largest first. The whole row is of this one case.
      const shown = all.find(({ clear }) => clear) ?? all[0]!;
      const shift = shown.clear ? points(survivalShift(shown)) : answer.swims === null ? "0" : "too close to tell";
      return [
        changeOf(shown) + (all.some(({ reverses }) => reverses.length > 0) ? " (reverses)" : ""),
        shown.standing,
        moveText(shown, answer),
        ...(survives ? [shift] : []),
        ...(placed ? [where(shown, shown.clear)] : []),
      ];
    });
    const idle = distinct(effects.map(({ setting }) => setting)).filter(
      (name) => !changes.some(([first]) => first!.setting === name),
    );
    const header = [
      "change",
      "standing",
      "median range",
      ...(survives ? ["survival"] : []),
      ...(placed ? ["most at"] : []),
    ];
    const caption =
      idle.length > 0
        ? `No effect${answer.swims === null ? "" : " that the sample shows"}: ${idle.join(", ")}.`
        : undefined;
    return shortened(
      { title: effects[0]!.ruleset, header, rows, labels: 2, prose: placed, caption },
      MOST_ROWS,
      "sensitivity.csv",
    );
  };

  const inPoints = survives ? " Survival is in percentage points." : "";
  return [
    headingOf(answer),
    ...(byRuleset.length > 1 ? [verdictChanges(answer.effects, where)] : []),
    ...byRuleset.map(ranked),
    { text: `Each change is made alone, and its row is of the case that it moves most.${inPoints}` },
  ];
}

function moveText({ moved }: Effect, { units }: Sensitivity): string {
  if (!moved) return "same";
  const { of, name, before, after } = moved;
  const write = (value: number): string => (of === "range" ? length(value, units) : duration(value));
  const percentage = Number(((after / before - 1) * 100).toPrecision(2));
  const size = Math.abs(percentage) < 0.1 ? "<0.1" : rounded(Math.abs(percentage));
  const change =
    before === 0 || percentage === -100
      ? `${write(before)} → ${write(after)}`
      : `${after > before ? "+" : "-"}${size}%`;
  return of === "range" && name === "p50" ? change : `same; ${figureLabel(moved)} ${change}`;
}

function verdictChanges(
  effects: readonly Effect[],
  where: (effect: Effect, withDistance: boolean) => string,
): Block {
  const found = effects.flatMap((effect) => [
    ...effect.turns.map(({ rival, before, after }) => ({
      effect,
      rival,
      what: `${STANCES[before]} → ${STANCES[after]}`,
      place: where(effect, false),
    })),
    ...effect.reverses
      .filter((name) => !effect.turns.some(({ rival }) => rival === name))
      .map((rival) => ({ effect, rival, what: "they swap places", place: where(effect, true) })),
  ]);
  if (found.length === 0) return { text: "None of these changes alters the verdict on which ruleset is deadlier." };
  const rows = groupBy(found, ({ effect, rival, what }) => [effect.ruleset, changeOf(effect), rival, what]).map(
    (alike) => {
      const { effect, rival, what } = alike[0]!;
      const [place, ...more] = distinct(alike.map((one) => one.place));
      const places = place && ` (${place}${more.length > 0 ? `, and ${plural(more.length, "other")}` : ""})`;
      return [changeOf(effect), effect.ruleset, rival, what + places];
    },
  );
  const title = "Take care: these changes alter which ruleset is deadlier";
  return { title, header: ["change", "under", "against", "verdict"], rows, labels: 3, prose: true };
}
