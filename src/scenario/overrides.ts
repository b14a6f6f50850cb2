// What flags, and the library's options of the same names, do to a scenario.

import { at, collect, fail, Slips, together } from "../values/faults.js";
import { findName, requireName } from "../values/names.js";
import { leadingNumber } from "../values/number.js";
import { quote } from "../values/problem.js";
import type { Spacing } from "../values/range.js";
import { writtenRule } from "./document.js";
import { tolerance } from "./expectations.js";
import { readHouseRule } from "./house-rules.js";
import { findKey, keysOf, requireKey } from "./keys.js";
import { isRoundAndRising, refuseCommaIn } from "./lists.js";
import { distances } from "./parts.js";
import { swims } from "./read.js";
import type { Assignment, Axis, HouseRule, Scenario } from "./scenario.js";
import { readAxis } from "./sweep.js";
import { type Entry, type List, labelOf } from "./syntax/entry.js";
import { itemsOf, text } from "./syntax/readers.js";
import { readYaml } from "./syntax/yaml.js";

export interface Overrides {
  /** Each is `KEY=VALUE`, for any key that a sweep takes. */
  readonly set?: readonly string[];
  /** Only these. */
  readonly ruleset?: readonly string[];
  /** Only these. */
  readonly swimmer?: readonly string[];
  /** In place of the scenario's `distances`. */
  readonly distance?: readonly string[];
  readonly swims?: string | number;
  readonly seed?: string | number;
  readonly tolerance?: string;
}

/** `from` names the flag that a list of rulesets, swimmers or distances came in, if not its own. */
export function override(scenario: Scenario, flags: Overrides, from?: string): Scenario {
  const flag = (name: string, value: string | number): Entry => ({
    at: { file: `--${name}` },
    text: String(value)
      .replace(/[\u00a0\u202f]/g, " ")
      .trim(),
  });
  const changes = together<Partial<Scenario>[]>(
    () =>
      flags.ruleset?.length
        ? { rulesets: onlyRulesets(scenario, flags.ruleset, from), listed: scenario.listed ?? scenario.rulesets }
        : {},
    () =>
      flags.swimmer?.length
        ? { swimmers: onlyNamed("swimmer", scenario.swimmers, flags.swimmer, from ?? "--swimmer") }
        : {},
    () => (flags.distance?.length ? { distances: distances.read(distancesInFlag(flags.distance, from)) } : {}),
    () => (flags.swims === undefined ? {} : { swims: swims.read(flag("swims", flags.swims)) }),
    () => (flags.seed === undefined ? {} : { seed: text.read(flag("seed", flags.seed)) }),
    () =>
      flags.tolerance === undefined
        ? {}
        : { tolerance: tolerance.read(readYaml(flags.tolerance, "--tolerance", false)) },
  );
  let changed: Scenario = Object.assign({}, scenario, ...changes);
  collect(flags.set ?? [], (setting) => {
    const [name, value] = splitFlag("--set", setting);
    changed = withValue(
      changed,
      keyInFlag("--set", name, changed),
      readYaml(
        value ?? fail({ file: "--set" }, `${quote(setting)} needs a value, as in \`sea.wind=3\``),
        "--set",
        false,
      ),
    );
  });
  return changed;
}

/** A key that the scenario sweeps keeps its column, with the one value. */
function withValue(scenario: Scenario, key: string, entry: Entry): Scenario {
  if (scenario.pinned?.has(key)) fail(entry.at, `\`${key}\` is set twice; keep one`);
  const value = keysOf(scenario).get(key)!.assign(entry);
  const changed = scenario.sweep.some((axis) => axis.key === key)
    ? withAxis(scenario, { key, values: [value] })
    : value.apply(scenario);
  return { ...changed, pinned: new Map(scenario.pinned).set(key, value) };
}

/** Replaces the scenario's own sweep of that key, or adds one. */
export function withAxis(scenario: Scenario, axis: Axis): Scenario {
  const at = scenario.sweep.findIndex(({ key }) => key === axis.key);
  const rival = scenario.pinned?.has(axis.key) ? "--set" : scenario.sweep[at]?.flag;
  if (axis.flag && rival) fail({ file: axis.flag }, `${rival} gives \`${axis.key}\` too; keep one of the two`);
  return { ...scenario, sweep: at < 0 ? [...scenario.sweep, axis] : scenario.sweep.with(at, axis) };
}

export function splitFlag(flag: string, written: string): [key: string, value?: string] {
  const [key = "", ...value] = written.split("=");
  if (key.trim() === "") fail({ file: flag }, `${quote(written)} needs a key before the \`=\``);
  return value.length > 0 ? [key.trim(), value.join("=").trim()] : [key.trim()];
}

function keyInFlag(flag: string, written: string, scenario: Scenario): string {
  const keys = keysOf(scenario);
  return findKey(written, keys) ?? requireKey({ at: { file: flag }, text: written }, keys, scenario.surroundings);
}

/** `KEY=VALUES`, or just `KEY` where the scenario sweeps it. */
export function axisInFlag(flag: string, written: string, scenario: Scenario, spacing?: Spacing): Axis {
  const [name, values] = splitFlag(flag, written);
  const key = keyInFlag(flag, name, scenario);
  if (values !== undefined) return { ...readAxis(key, listInFlag(flag, values), keysOf(scenario), spacing), flag };
  const swept = scenario.sweep.find((axis) => axis.key === key);
  return (
    swept ??
    fail(
      { file: flag },
      `the scenario does not sweep \`${key}\`, so give its values: ${key}=FROM..TO or ${key}=A,B,C`,
    )
  );
}

/** Lists need no brackets in a flag. */
export function listInFlag(flag: string, values: string): List {
  const items = itemsOf(readYaml(/^\s*\[/.test(values) ? values : `[${values}]`, flag, false));
  if (items.length === 0) fail({ file: flag }, "a value is missing here");
  return { at: { file: flag }, items };
}

/** `--distance` mostly names one shore, so there the comma in `1,760 yd` groups thousands. An axis is always a list. */
function distancesInFlag(lists: readonly string[], axisFlag?: string): List {
  const at = { file: axisFlag ?? "--distance" };
  const items = lists.flatMap((values) => {
    const one = { at, text: values.trim() };
    if (!/^[a-z'][a-z. ]*$/i.test(leadingNumber(one.text)?.rest ?? "")) return listInFlag(at.file, values).items;
    refuseCommaIn(one, (text) => !axisFlag && /^[1-9]\d{0,2},\d{3}(?!\d)/.test(text) && !isRoundAndRising(text));
    return one;
  });
  return { at, items };
}

/** In the scenario's order. A value that is no one's name may be a list of names. */
export function onlyNamed<T extends { name: string }>(
  what: string,
  all: readonly T[],
  wanted: readonly string[],
  flag: string,
): T[] {
  const names = all.map(({ name }) => name);
  const found = collect(splitNames(wanted, names), (name) =>
    at({ file: flag }, () => requireName(what, name, names)),
  );
  return all.filter(({ name }) => found.includes(name));
}

function splitNames(wanted: readonly string[], names: readonly string[]): string[] {
  return wanted.flatMap((name) =>
    findName(name, names) === undefined ? name.split(",").map((part) => part.trim()) : [name],
  );
}

/** A loaded ruleset or a house rule's file may be asked for even if the scenario does not list it. */
export function onlyRulesets(
  scenario: Scenario,
  wanted: readonly string[],
  flag = "--ruleset",
): Scenario["rulesets"] {
  const { rulesets, surroundings, listed = [], pinned = new Map<string, Assignment>() } = scenario;
  const known = [...rulesets, ...listed];
  const withPinned = (rule: HouseRule): HouseRule =>
    rulesets.includes(rule)
      ? rule
      : [...pinned.values()].reduce<Scenario>((alone, { apply }) => apply(alone), { ...scenario, rulesets: [rule] })
          .rulesets[0]!;
  const slips = new Slips();
  const names = known.map(({ name }) => name);
  const read = splitNames(wanted, names).map((name) =>
    slips.attempt(() => readHouseRule({ at: { file: flag }, text: name }, surroundings, known, slips)),
  );
  slips.throwAll();
  const found = read.map((rule) => withPinned(rule!));
  const contentOf = (rule: HouseRule): string => labelOf(writtenRule(rule, rule.base.name, rule.set));
  const byName = new Map<string, HouseRule>();
  for (const rule of [...rulesets.filter((rule) => found.includes(rule)), ...found]) {
    if (contentOf(byName.get(rule.name) ?? rule) !== contentOf(rule))
      fail({ file: flag }, `two of these rulesets are called ${quote(rule.name)}; give each its own \`name\``);
    byName.set(rule.name, rule);
  }
  return [...byName.values()];
}
