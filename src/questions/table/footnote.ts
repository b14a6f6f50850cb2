// The sentences round a table: how to read it, and what it rests on.

import { capitalised, methodSentence } from "../../present/words.js";
import type { Assumption } from "../../results/assumptions.js";
import { awaitsRescue } from "../../results/goals.js";
import { distinct, groupBy } from "../../results/results.js";
import { listOf } from "../../values/names.js";
import { plural } from "../../values/write.js";
import { percentileIn, type Tables } from "./answer.js";
import type { Change, Changes } from "./changes.js";
import type { Held } from "./held.js";
import { nameOfKey, sidesOfDie } from "./report.js";

const MOST_SWIMMERS_SPELT_OUT = 6;

export function titleOf(tables: Tables): string {
  const { show, rowKey, colKey, pivots } = tables;
  const { of, name } = percentileIn(show) ?? { of: "survival" };
  const keys = pivots[0]!.cols.length > 1 ? [rowKey, colKey] : [rowKey];
  return capitalised(
    `${name === "p50" ? "median " : ""}${of} by ${listOf(keys.map((key) => nameOfKey(tables, key)))}`,
  );
}

export function howToRead(tables: Tables): string {
  const { show, rescueAfter, distances } = tables;
  const rescue = rescueAfter ? `be rescued after ${rescueAfter}` : awaitsRescue(tables) && "be rescued";
  const percentile = percentileIn(show);
  if (percentile) {
    const share = `At least ${100 - Number(percentile.name.slice(1))}% of swimmers`;
    const cut = awaitsRescue(tables) ? ` Rescue${rescueAfter ? ` after ${rescueAfter}` : ""} ends the swim.` : "";
    return `${share} ${percentile.of === "range" ? "get this far" : "last this long, with no shore to reach"}.${cut}`;
  }
  const survive = [distances.length > 0 && "reach the shore", rescue].filter(Boolean).join(" or ");
  if (show === "percent") return `The chance to ${survive}.`;
  if (show === "one-in") return `How many swimmers live to ${survive}.`;
  return `Roll this or under on a ${show} to ${survive}.`;
}

/** Nothing, unless some of the tables are to be rolled on. */
export function aboutRolls(all: readonly Tables[]): string[] {
  const errors = all.flatMap((tables) => {
    const sides = sidesOfDie(tables);
    const figures = tables.pivots.flatMap(({ cells }) => cells.flat());
    return sides ? figures.map(({ value }) => Math.abs(Math.round(value * sides) / sides - value)) : [];
  });
  if (errors.length === 0) return [];
  const worst = errors.reduce((most, error) => Math.max(most, error));
  return [`One roll replaces the whole swim; the worst rounding error is ${(worst * 100).toFixed(1)} points.`];
}

function rulesInWords(rules: Changes["rules"], most: number): string[] {
  const names = distinct(rules.filter((name) => name !== null)).slice(0, most);
  const others = rules.filter((name) => name === null || !names.includes(name)).length;
  const named = `the ${names.length > 1 ? "rules" : "rule"} ${listOf(names.map((name) => `"${name}"`))}`;
  if (names.length === 0) return others > 0 ? [plural(others, "written rule")] : [];
  return others > 0 ? [named, plural(others, "other rule")] : [named];
}

/** Nothing, for a ruleset that is played as it comes. Past `most`, settings and rules are counted and not named. */
export function houseRuleSentence(
  { ruleset, base, settings, rules }: Changes,
  say: (change: Change) => string,
  most = Infinity,
): string[] {
  const changed = settings.filter(({ isUsual }) => !isUsual);
  const changes = listOf([
    ...changed.slice(0, most).map(say),
    ...(changed.length > most ? [plural(changed.length - most, "other setting")] : []),
    ...rulesInWords(rules, most),
  ]);
  if (ruleset === base) return changes ? [`Here ${base} has ${changes}.`] : [];
  return [`House rule: ${ruleset} is ${base ?? "written from scratch"}${changes && `, with ${changes}`}.`];
}

/** The swimmers' differences are named, but not spelt out. */
export const heldInShort = ({ shared, differing }: Held): string[] =>
  differing.length > 0 ? [...shared, `each swimmer's own ${listOf(differing)}`] : [...shared];

function heldSentence(held: Held): string[] {
  const parts =
    held.bySwimmer.length > MOST_SWIMMERS_SPELT_OUT
      ? [heldInShort(held).join(", ")]
      : [held.shared.join(", "), ...held.bySwimmer.map(({ swimmer, facts }) => `${swimmer} has ${listOf(facts)}`)];
  return parts.some(Boolean) ? [`Held fixed: ${parts.filter(Boolean).join("; ")}.`] : [];
}

/** Settings go by their keys here, so that a designer can change them. */
export function footnoteOf(tables: Tables): string {
  const assigned = ({ setting, value }: Change): string =>
    `${setting}${/^(by|of) /.test(value) ? " " : "="}${value}`;
  // A written setting that is assumed is given once, with the assumptions.
  const isAssumed = (ruleset: string, { setting }: Change): boolean =>
    tables.assumptions.some((one) => one.ruleset === ruleset && one.setting === setting);
  const chosen = tables.houseRules.map((own) => ({
    ...own,
    settings: own.settings.filter((one) => own.ruleset === own.base || !isAssumed(own.ruleset, one)),
  }));
  const inWords = (one: Assumption): Change =>
    tables.houseRules
      .find(({ ruleset, base }) => ruleset === one.ruleset && ruleset !== base)
      ?.settings.find(({ setting }) => setting === one.setting) ?? one;
  const several = distinct(tables.assumptions.map(({ ruleset }) => ruleset)).length > 1;
  const listed = (standing: string, lead: string): string[] =>
    groupBy(
      tables.assumptions.filter((one) => one.standing === standing),
      ({ ruleset }) => ruleset,
    ).map((own) => {
      const settings = own.map(inWords).map(assigned);
      return `${lead}${several ? ` under ${own[0]!.ruleset}` : ""}: ${settings.join(", ")}.`;
    });

  return [
    ...aboutRolls([tables]),
    ...chosen.flatMap((changes) => houseRuleSentence(changes, assigned)),
    ...heldSentence(tables.held),
    methodSentence(tables),
    ...tables.caveats,
    ...listed("assumed", "Assumed"),
    ...listed("reading", "Readings taken"),
  ].join(" ");
}

export const tableCaption = (tables: Tables): string => `${howToRead(tables)} ${footnoteOf(tables)}`;

/** The caveats are in the footnote. */
export const otherNotices = ({ notices, caveats }: Tables): string[] =>
  notices.filter((notice) => !caveats.includes(notice));
