// What flags, and the library's options of the same names, do to a scenario.
import { quote } from "../dice/problem.js";
import type { Entry, List } from "../input/entry.js";
import { at, collect, fail, together } from "../input/faults.js";
import { text } from "../input/readers.js";
import { readYaml } from "../input/yaml.js";
import { findName, requireName } from "../values/names.js";
import { leadingNumber } from "../values/number.js";
import { tolerance } from "./expectations.js";
import { readHouseRule } from "./house-rules.js";
import { keysOf, readAxis, requireKey } from "./keys.js";
import { distances } from "./parts.js";
import { swims } from "./read.js";
import type { Axis, Scenario } from "./scenario.js";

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
    text: String(value).trim(),
  });
  const changes = together<Partial<Scenario>[]>(
    () => (flags.ruleset?.length ? { rulesets: onlyRulesets(scenario, flags.ruleset, from) } : {}),
    () =>
      flags.swimmer?.length
        ? { swimmers: onlyNamed("swimmer", scenario.swimmers, flags.swimmer, from ?? "--swimmer") }
        : {},
    () =>
      flags.distance?.length
        ? { distances: distances.read(listInFlag(from ?? "--distance", ...flags.distance)) }
        : {},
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
  const value = keysOf(scenario).get(key)!.assign(entry);
  return scenario.sweep.some((axis) => axis.key === key)
    ? withAxis(scenario, { key, values: [value] })
    : value.apply(scenario);
}

/** Replaces the sweep of that key, or adds one. */
export function withAxis(scenario: Scenario, axis: Axis): Scenario {
  const at = scenario.sweep.findIndex(({ key }) => key === axis.key);
  return { ...scenario, sweep: at < 0 ? [...scenario.sweep, axis] : scenario.sweep.with(at, axis) };
}

export function splitFlag(flag: string, written: string): [key: string, value?: string] {
  const [key = "", ...value] = written.split("=");
  if (key.trim() === "") fail({ file: flag }, `${quote(written)} needs a key before the \`=\``);
  return value.length > 0 ? [key.trim(), value.join("=").trim()] : [key.trim()];
}

/** On the command line `con` will do for `swimmer.con`, and `check.modifier` for `rules.check.modifier`. */
function keyInFlag(flag: string, written: string, scenario: Scenario): string {
  const keys = keysOf(scenario);
  const full = ["", "swimmer.", "sea.", "rules."]
    .map((prefix) => findName(prefix + written, [...keys.keys()]))
    .find(Boolean);
  return full ?? requireKey({ at: { file: flag }, text: written }, keys, scenario.surroundings);
}

/** `KEY=VALUES`, or just `KEY` where the scenario sweeps it. */
export function axisInFlag(flag: string, written: string, scenario: Scenario, aimFor?: number): Axis {
  const [name, values] = splitFlag(flag, written);
  const key = keyInFlag(flag, name, scenario);
  if (values !== undefined) return readAxis(key, listInFlag(flag, values), keysOf(scenario), aimFor);
  const swept = scenario.sweep.find((axis) => axis.key === key);
  return (
    swept ??
    fail(
      { file: flag },
      `the scenario does not sweep \`${key}\`, so give its values: ${key}=FROM..TO or ${key}=A,B,C`,
    )
  );
}

/** Lists need no brackets in a flag. There, `1,760 yd` alone can only be one quantity. */
export function listInFlag(flag: string, ...lists: string[]): List {
  const items = lists.flatMap((values) => {
    const isOneQuantity = /^[a-z%][a-z/ ]*$/i.test(leadingNumber(values.trim())?.rest ?? "");
    const entry = readYaml(isOneQuantity || /^\s*\[/.test(values) ? values : `[${values}]`, flag, false);
    return "items" in entry ? entry.items : [entry];
  });
  if (items.length === 0) fail({ file: flag }, "a value is missing here");
  return { at: { file: flag }, items };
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
  const { rulesets, surroundings } = scenario;
  const names = splitNames(
    wanted,
    rulesets.map(({ name }) => name),
  );
  const found = collect(names, (name) => readHouseRule({ at: { file: flag }, text: name }, surroundings, rulesets));
  const byName = new Map(
    [...rulesets.filter((rule) => found.includes(rule)), ...found].map((rule) => [rule.name, rule]),
  );
  return [...byName.values()];
}
