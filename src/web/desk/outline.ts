// What the page can change, drawn from the registry of keys.
import { capitalised } from "../../present/words.js";
import { flowOf } from "../../present/yaml.js";
import { type Group, type Key, keysOf, PLAN_KEY } from "../../scenario/keys.js";
import type { Scenario } from "../../scenario/scenario.js";
import { checked } from "../../scenario/settings.js";
import type { Written } from "../../scenario/syntax/entry.js";
import { FUNCTIONS } from "../../scenario/written/expressions.js";
import { KEYWORDS } from "../../scenario/written/tokens.js";
import type { Knob, Outline } from "../messages.js";
import { worthTrying } from "../text/steps.js";
import { startsFor } from "./starts.js";

const shown = (written: Written): string => (typeof written === "string" ? written : flowOf(written));

const inWords = (name: string): string =>
  capitalised(name.replace(/\B[A-Z]/g, (first) => ` ${first.toLowerCase()}`));

const listKnob = (
  path: string[],
  label: string,
  meaning: string,
  items: readonly { written: Written }[],
): Knob => ({
  id: path.join("."),
  label,
  meaning,
  path,
  value: items.length > 0 ? flowOf(items.map(({ written }) => written)) : "",
  isList: true,
});

export function outlineOf(scenario: Scenario): Outline {
  const keysIn = (group: Group, keys = allKeys): Key[] => keys.filter((key) => key.group === group);
  const allKeys = [...keysOf(scenario).values()];

  function knobOf(key: Key, owner = 0, ownerName = ""): Knob {
    const { name, group, field, kind, meaning, standing, step } = key;
    const isOwnPlan = group === "swimmer" && field === PLAN_KEY;
    const usual = isOwnPlan ? shown(scenario.plan.written) : key.default;
    return {
      id: ownerName ? `${ownerName}:${field}` : name,
      // A setting keeps the name that its ruleset's documents and formulas use.
      label: group === "rules" ? field : isOwnPlan ? "Own plan" : inWords(field),
      meaning,
      // A ruleset's entry need not spell out its name.
      path: group === "rules" ? ["rulesets", owner, ...key.path("").slice(2)] : key.path(ownerName),
      value: shown(key.givenIn(scenario, owner)?.written ?? usual),
      default: usual,
      kind,
      step,
      standing,
      mayBeRandom: group !== "rules",
      isWritten: group === "rules" && !Object.hasOwn(scenario.rulesets[owner]!.base.settings, field),
      isList: field === PLAN_KEY,
      isSwept: scenario.sweep.some((axis) => axis.key === name),
    };
  }

  return {
    name: scenario.name,
    swimmers: scenario.swimmers.map(({ name }, owner) => ({
      name,
      knobs: keysIn("swimmer").map((key) => knobOf(key, owner, name)),
    })),
    rulesets: scenario.rulesets.map((rule, owner) => ({
      name: rule.name,
      about: rule.base.summary,
      knobs: keysIn("rules", [...keysOf({ ...scenario, rulesets: [rule] }).values()]).map((key) =>
        knobOf(key, owner, rule.name),
      ),
    })),
    sea: [
      ...keysIn("sea").map((key) => knobOf(key)),
      listKnob(["sea", "changes"], "Changes", "Later seas, such as { after: 6 h, wind: rough }", scenario.changes),
    ],
    swim: [
      listKnob(["distances"], "Distances", "Shores to reach, such as 100 yd, 1 mi", scenario.distances),
      ...[...keysIn("plan"), ...keysIn("rescue")].map((key) => knobOf(key)),
    ],
    sweep: scenario.sweep.map(({ key, values }) =>
      listKnob(["sweep", key], key, allKeys.find(({ name }) => name === key)!.meaning, values),
    ),
    keys: allKeys.map((key) => ({ name: key.name, values: worthTrying(key) })),
    distances: scenario.distances.map(({ written }) => shown(written)),
    words: [
      ...scenario.rulesets
        .flatMap((rule) => checked(rule, scenario.surroundings).names)
        .map(({ name, meaning }) => ({ label: name, detail: meaning })),
      ...[...FUNCTIONS, ...KEYWORDS].map((label) => ({ label })),
    ],
    starts: startsFor(scenario),
  };
}
