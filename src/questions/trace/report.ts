import type { Block } from "../../present/blocks.js";
import { capitalised, duration, length, longLength, rounded } from "../../present/words.js";
import { describeCase } from "../../results/results.js";
import { RESCUED, STRANDED } from "../../rulesets/play.js";
import { SEA_FIELDS, type Sea, SWIMMER_FIELDS, WIND } from "../../rulesets/world.js";
import { HOUR, MINUTE } from "../../values/kinds.js";
import { type DistanceUnit, findUnit } from "../../values/units.js";
import { writeValue } from "../../values/write.js";
import type { Trace } from "./answer.js";
import type { Roll, RuleEffect } from "./dice.js";
import { LANDED, type Moment, type Stretch } from "./story.js";

export function traceReport(trace: Trace): Block[] {
  const withSeconds = trace.moments.some(({ clock }) => Math.round(clock) % MINUTE !== 0);
  const rows = trace.moments.map((moment) => [
    clockFace(moment.clock, withSeconds),
    length(moment.position, trace.units),
    sentence(moment, trace),
  ]);
  return [
    { heading: `One swim: ${describeCase(trace)}` },
    { text: describeSwimmer(trace) },
    { header: [withSeconds ? "h:mm:ss" : "h:mm", "position", "what happens"], rows, labels: 0, prose: true },
  ];
}

function clockFace(clock: number, withSeconds: boolean): string {
  const seconds = Math.round(clock);
  const parts = [Math.floor(seconds / MINUTE) % 60, ...(withSeconds ? [seconds % MINUTE] : [])];
  return [Math.floor(seconds / HOUR), ...parts.map((part) => String(part).padStart(2, "0"))].join(":");
}

function describeSwimmer({ drawn: swimmer, kinds }: Trace): string {
  const traits = [
    `Str ${swimmer.str}, Con ${swimmer.con}, Wis ${swimmer.wis}, move ${swimmer.move}`,
    swimmer.trained ? "trained" : "untrained",
    swimmer.encumbrance > 0 && `${rounded(swimmer.encumbrance * 100)}% encumbered`,
    swimmer.metalArmour && "in metal armour",
    swimmer.greased && "greased",
    swimmer.fins && "with fins",
    swimmer.gills && "with gills",
    ...otherFields(swimmer, SWIMMER_FIELDS, kinds),
  ];
  return `${traits.filter(Boolean).join(", ")}.`;
}

function sentence(moment: Moment, { units, kinds }: Trace): string {
  if ("roll" in moment) return rollSentence(moment.roll);
  if ("rule" in moment) return ruleSentence(moment.rule);
  if ("sea" in moment)
    return `${moment.clock > 0 ? "The sea changes" : "The sea"}: ${[describeSea(moment.sea), ...otherFields(moment.sea, SEA_FIELDS, kinds)].join(", ")}.`;
  if ("stretch" in moment) return stretchSentence(moment.stretch, units);
  if ("entry" in moment) return `${capitalised(moment.entry)}.`;
  if ("passes" in moment) return `Passes ${longLength(moment.passes, units)}.`;
  const after = duration(moment.clock / MINUTE);
  if (moment.ending === LANDED) return `Lands after ${after}, and survives.`;
  if (moment.ending === RESCUED) return `Is rescued after ${after}, and survives.`;
  return moment.ending === STRANDED
    ? `Is stranded: still alive after ${after}.`
    : `Drowns after ${after}. Cause: ${moment.ending}.`;
}

function ruleSentence({ name, changes, deeds }: RuleEffect): string {
  const effects = [...changes.map((change) => `${change.name} is ${change.to}`), ...deeds].map((effect) =>
    effect.replace(/\d+\.\d{4,}/, (number) => rounded(Number(number))),
  );
  return `${capitalised(name)}: ${effects.join(", ") || "no change"}.`;
}

/** The fields that written rules declare. */
function otherFields(fields: object, standard: object, kinds: Trace["kinds"]): string[] {
  return Object.entries(fields)
    .filter(([name]) => !Object.hasOwn(standard, name))
    .map(
      ([name, value]) =>
        `${name} ${typeof value === "boolean" ? (value ? "yes" : "no") : writeValue(kinds[name]!, value)}`,
    );
}

function rollSentence({ label: name, die, total, check }: Roll): string {
  const label = capitalised(name);
  return check
    ? `${label}: ${total} against ${check.target}, ${check.passed ? "passed" : "failed"}.`
    : `${label}: ${total} on ${die.notation}.`;
}

function describeSea({ wind, current, depth }: Sea): string {
  const name = Object.entries(WIND.names!).find(([, force]) => force === wind)?.[0];
  const knots = rounded(Math.abs(current) / findUnit("speed", "kn")!.size);
  const drift =
    current === 0 ? "no current" : `a current of ${knots} kn ${current > 0 ? "towards" : "away from"} the shore`;
  return `wind force ${wind}${name ? ` (${name})` : ""}, ${drift}, ${depth} water`;
}

function stretchSentence({ doing, seconds, yards, changes, rules }: Stretch, units: DistanceUnit): string {
  const progress = yards === 0 ? "" : ` and ${yards > 0 ? "gains" : "loses"} ${length(Math.abs(yards), units)}`;
  const scores = changes.map(
    ({ score, from, to }) => `${score} ${to} (${to > from ? "up" : "down"} ${Math.abs(to - from)})`,
  );
  const pause = doing.includes(",") ? "," : "";
  const stretch = `${capitalised(doing)}${pause} for ${duration(seconds / MINUTE)}${progress}.${scores.length > 0 ? ` Now ${scores.join(", ")}.` : ""}`;
  return [stretch, ...rules.map(ruleSentence)].join(" ");
}
