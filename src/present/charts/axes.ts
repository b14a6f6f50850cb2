import * as Plot from "@observablehq/plot";
import { DISTANCE_UNITS, type DistanceUnit } from "../../values/units.js";
import { withCommas } from "../../values/write.js";
import { widest } from "./text.js";

export type Domain = [low: number, high: number];

export const AXIS_HEIGHT = 42;

export const SHARE_AXIS: Plot.ScaleOptions = {
  domain: [0, 1],
  ticks: [0, 0.25, 0.5, 0.75, 1],
  tickFormat: (share) => `${share * 100}%`,
  grid: true,
  label: null,
};

/** Ends for a log scale that hold the values, with at least a tenfold and at most a 100,000-fold between them. */
export function logDomain(values: readonly number[]): Domain {
  const positive = values.filter((value) => value > 0);
  const high = 1.25 * positive.reduce((most, value) => Math.max(most, value), 1);
  const low = positive.reduce((least, value) => Math.min(least, value), high) / 1.5;
  return [Math.max(Math.min(low, high / 10), high / 1e5), high];
}

export const within = ([low, high]: Domain, values: readonly number[]): number[] =>
  values.filter((value) => value >= low && value <= high);

/** An axis of its own, since a log scale's default one leaves out the labels of ticks that are not round to it. */
export function logAxis(
  side: "x" | "y",
  ticks: number[],
  text: (tick: number) => string,
  label: string,
): Plot.Markish {
  const options = { text, label: `${label} (log scale)`, labelAnchor: "center", labelArrow: false } as const;
  return side === "x"
    ? [Plot.gridX(ticks), Plot.axisX(ticks, options)]
    : [Plot.gridY(ticks), Plot.axisY(ticks, options)];
}

/** In yards, but round in the scenario's unit. */
export const roundDistances = (domain: Domain, units: DistanceUnit, multiples: readonly number[]): number[] =>
  within(
    domain,
    Array.from({ length: 16 }, (_, power) =>
      multiples.map((multiple) => multiple * 10 ** (power - 5) * DISTANCE_UNITS[units]),
    ).flat(),
  );

export function distanceAxis(side: "x" | "y", domain: Domain, units: DistanceUnit, label: string): Plot.Markish {
  const ticks = roundDistances(domain, units, domain[1] / domain[0] < 150 ? [1, 3] : [1]);
  return logAxis(side, ticks, (yards) => withCommas(yards / DISTANCE_UNITS[units]), `${label}, ${units}`);
}

const LONGEST_LABEL = 90;
const TYPE_HEIGHT = 14;

const letterFor = (index: number): string =>
  (index >= 26 ? letterFor(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));

interface KeyAxis {
  readonly scale: Plot.ScaleOptions;
  /** The room that it needs beside or under the chart. */
  readonly margin: number;
  /** What each letter stands for, where the values are too long to write on the axis. */
  readonly foot: readonly string[];
}

/** A swept key's values along so many pixels: level if they fit, or else slanted, lettered, or one in every few. */
export function keyAxis(side: "x" | "y", key: string, values: readonly string[], room: number): KeyAxis {
  const slot = room / values.length;
  const lettered = widest(values) > Math.max(LONGEST_LABEL, side === "x" ? slot - 4 : 0);
  const labels = new Map(values.map((value, index) => [value, lettered ? letterFor(index) : value]));
  const width = widest([...labels.values()]);
  const slanted = side === "x" && width + 3 > slot && slot >= TYPE_HEIGHT && width > TYPE_HEIGHT;
  const every = Math.ceil((side === "y" || slanted ? TYPE_HEIGHT : width + (width > slot ? 8 : 0)) / slot);
  return {
    scale: {
      domain: values,
      ticks: values.filter((_, index) => index % every === 0),
      tickFormat: (value) => labels.get(value)!,
      tickRotate: slanted ? -60 : 0,
      label: key,
      labelAnchor: "center",
      labelOffset: side === "y" ? width + 24 : slanted ? width + 32 : AXIS_HEIGHT - 6,
    },
    margin: side === "y" ? width + 26 : slanted ? width + 38 : AXIS_HEIGHT,
    foot: lettered ? values.map((value) => `${labels.get(value)}: ${value}`) : [],
  };
}
