import { distinct, groupBy } from "../analysis/results.js";
import { type Effect, medianShift, type Sensitivity, survivalShift } from "../analysis/sensitivity.js";
import { listOf } from "../values/names.js";
import { type Block, shortened } from "./blocks.js";
import { caseCsv, inUnits } from "./csv.js";
import { headingOf, MOST_ROWS } from "./run-summary.js";
import { goalsOf, situationName } from "./side-by-side.js";
import { length, points, rounded } from "./words.js";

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
const matters = (effect: Effect): boolean =>
  (effect.clear && survivalShift(effect) !== 0) || medianShift(effect) !== 0;

export function sensitivityReport(answer: Sensitivity): Block[] {
  const byRuleset = groupBy(answer.effects, ({ ruleset }) => ruleset);
  const manySituations = groupBy(answer.effects, situationName).length > 1;
  const where = (effect: Effect): string =>
    [answer.distances[effect.goal], manySituations && situationName(effect)].filter(Boolean).join(", ");
  const survives = goalsOf(answer).length > 0;

  const ranked = (effects: Effect[]): Block[] => {
    // Effects come largest first, so the first of each change is the one that moves survival most.
    const changes = groupBy(effects.filter(matters), changeOf);
    const rows = changes.map((all) => {
      const first = all[0]!;
      const furthest = all.reduce((most, effect) =>
        Math.abs(medianShift(effect)) > Math.abs(medianShift(most)) ? effect : most,
      );
      const shift = first.clear ? points(survivalShift(first)) : answer.swims === null ? "0" : "too close to tell";
      const flagged = all.some(({ reverses }) => reverses.length > 0) ? " (reverses)" : "";
      return [
        changeOf(first) + flagged,
        first.standing,
        medianText(furthest, answer),
        ...(survives ? [shift, first.clear ? where(first) : ""] : []),
      ];
    });
    const idle = distinct(effects.map(({ setting }) => setting)).filter(
      (name) => !changes.some(([first]) => first!.setting === name),
    );
    const header = ["change", "standing", "median range", ...(survives ? ["survival", "most at"] : [])];
    const caption =
      idle.length > 0
        ? `No effect${answer.swims === null ? "" : " that the sample shows"}: ${idle.join(", ")}.`
        : undefined;
    return [
      shortened(
        { title: effects[0]!.ruleset, header, rows, labels: 2, prose: survives, caption },
        MOST_ROWS,
        "sensitivity.csv",
      ),
    ];
  };

  return [
    headingOf(answer),
    ...(byRuleset.length > 1 ? reversals(answer.effects, where) : []),
    ...byRuleset.flatMap(ranked),
    ...(survives
      ? [
          {
            text: "Each change is made alone. Survival is in percentage points, at the distance where it moves most.",
          },
        ]
      : []),
  ];
}

function medianText({ median, baseMedian }: Effect, { units }: Sensitivity): string {
  if (median === baseMedian) return "same";
  if (baseMedian === 0) return `0 → ${length(median, units)}`;
  return `${median > baseMedian ? "+" : ""}${rounded(Number(((median / baseMedian - 1) * 100).toPrecision(2)))}%`;
}

function reversals(effects: readonly Effect[], where: (effect: Effect) => string): Block[] {
  const reversing = groupBy(
    effects.filter(({ reverses }) => reverses.length > 0),
    (effect) => [effect.ruleset, changeOf(effect)],
  );
  if (reversing.length === 0)
    return [{ text: "Which ruleset is deadlier stays the same under every one of these changes." }];
  const rows = reversing.map(([first]) => [
    changeOf(first!),
    first!.ruleset,
    listOf(first!.reverses),
    where(first!),
  ]);
  const title = "Take care: these changes reverse which ruleset is deadlier";
  return [
    shortened(
      { title, header: ["change", "under", "swaps places with", "at"], rows, labels: 4 },
      MOST_ROWS,
      "sensitivity.csv",
    ),
  ];
}
