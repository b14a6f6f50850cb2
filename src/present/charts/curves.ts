import * as Plot from "@observablehq/plot";
import { type Curves, type Results, shareAt } from "../../results/curves.js";
import { duration, length, percent } from "../words.js";
import {
  AXIS_HEIGHT,
  type Domain,
  distanceAxis,
  logAxis,
  logDomain,
  roundDistances,
  SHARE_AXIS,
  within,
} from "./axes.js";
import { type Cases, seriesIn } from "./series.js";
import { type Canvas, draw, FAINT, GHOST } from "./style.js";
import { widthOf } from "./text.js";
import { type Stop, stripTips } from "./tips.js";

type Case = Cases[number];

const TIME_TICKS = [0.2, 1, 10, 60, 360, 1440, 10_080, 43_200];
const TIME_STOPS = [0.2, 0.5, 1, 2, 5, 10, 20, 30, 60, 120, 360, 720, 1440, 2880, 10_080, 43_200];
const [LEFT, RIGHT] = [44, 26];
/** Pixels between one tip and the next, at the least. */
const STOP_GAP = 26;

/** The ghosts are earlier forms of the cases, in the same order. Every chart of one run has the same scale. */
export function survivalChart(canvas: Canvas, run: Results, cases: Cases, ghosts: Cases = []): string {
  const shores = run.distances.map((label, goal) => ({ label, goal, yards: cases[0]!.outcomes[goal]!.distance! }));
  const domain = logDomain([
    ...cornersIn([...run.cases, ...ghosts], "survival"),
    ...shores.map(({ yards }) => yards),
  ]);
  const xOf = placeIn(canvas, domain);

  // Labels go on two lines, and a shore with no room on either is not marked.
  const ends = [-Infinity, -Infinity];
  const marked = shores
    .filter(({ yards }) => yards >= domain[0])
    .sort((a, b) => a.yards - b.yards)
    .flatMap((shore) => {
      const [x, half] = [xOf(shore.yards), widthOf(shore.label) / 2 + 3];
      const line = ends.findIndex((end) => x - half > end);
      if (line >= 0) ends[line] = x + half;
      return line < 0 ? [] : [{ ...shore, x, line }];
    });

  const stopAt = stopMaker(run, cases);
  const stops = withStopsBetween(
    marked.map(({ label, goal, x }) =>
      stopAt(x, `Survive ${label}`, (one) => percent(one.outcomes[goal]!.survival, one.swims)),
    ),
    roundDistances(domain, run.units, [1, 2, 5]).map((yards) =>
      stopAt(xOf(yards), `Survive ${length(yards, run.units)}`, (one) => roughly(one, "survival", yards)),
    ),
  );
  return curveChart(canvas, "Survival against distance", domain, 32, stops, [
    distanceAxis("x", domain, run.units, "Distance to the shore"),
    Plot.ruleX(marked, { x: "yards", stroke: FAINT, strokeOpacity: 0.6 }),
    ends.map((_, line) =>
      Plot.text(
        marked.filter((shore) => shore.line === line),
        { x: "yards", y: () => 1, text: "label", dy: -11 - 13 * line, fill: FAINT },
      ),
    ),
    curveMarks(run, "survival", domain, cases, ghosts),
  ]);
}

export function lastingChart(canvas: Canvas, run: Results, cases: Cases, ghosts: Cases = []): string {
  const [low, high] = logDomain(cornersIn([...run.cases, ...ghosts], "lasting"));
  // Past the last rescue, every swim is over.
  const last = run.cases.every(({ atTheEnd }) => atTheEnd.drowned === 1)
    ? high
    : Math.min(
        high,
        run.cases.reduce((most, { time }) => Math.max(most, time.max), 0),
      );
  const domain: Domain = [Math.min(low, last / 10) || low, last || high];
  const [xOf, stopAt] = [placeIn(canvas, domain), stopMaker(run, cases)];
  const stops = within(domain, TIME_STOPS).map((minutes) =>
    stopAt(xOf(minutes), `Not yet over at ${duration(minutes)}`, (one) => roughly(one, "lasting", minutes)),
  );
  const ticks = within(domain, domain[1] / domain[0] < 20 ? TIME_STOPS : TIME_TICKS);
  return curveChart(canvas, "Swims not yet over against time", domain, 12, withStopsBetween([], stops), [
    logAxis("x", ticks, duration, "Time since going in"),
    curveMarks(run, "lasting", domain, cases, ghosts),
  ]);
}

function curveChart(
  canvas: Canvas,
  label: string,
  domain: Domain,
  top: number,
  stops: Stop[],
  marks: Plot.Markish[],
): string {
  const height = Math.round(Math.min(340, 130 + canvas.width * 0.3));
  return draw(canvas, label, {
    height,
    marginTop: top,
    marginLeft: LEFT,
    marginRight: RIGHT,
    marginBottom: AXIS_HEIGHT,
    x: { type: "log", domain },
    y: SHARE_AXIS,
    marks,
    over: () => stripTips(canvas, top, height - AXIS_HEIGHT, stops),
  });
}

const placeIn =
  ({ width }: Canvas, [low, high]: Domain) =>
  (value: number): number =>
    LEFT + ((width - LEFT - RIGHT) * Math.log(value / low)) / Math.log(high / low);

/** A curve keeps only the steps that would show, so it is good to a point and no better. */
const roughly = ({ curves }: Case, which: keyof Curves, x: number): string =>
  `≈${Math.round(100 * shareAt(curves![which], x))}%`;

function stopMaker(run: Results, cases: Cases): (x: number, title: string, figure: (one: Case) => string) => Stop {
  const { nameOf } = seriesIn(run);
  return (x, title, figure) => ({ x, told: [title, ...cases.map((one) => `${nameOf(one)}: ${figure(one)}`)] });
}

const withStopsBetween = (needed: Stop[], wanted: readonly Stop[]): Stop[] =>
  wanted.reduce(
    (stops, stop) => (stops.every(({ x }) => Math.abs(x - stop.x) >= STOP_GAP) ? stops.concat(stop) : stops),
    needed,
  );

const cornersIn = (cases: Cases, which: keyof Curves): number[] =>
  cases.flatMap(({ curves }) => [curves![which].find(([x]) => x > 0)?.[0] ?? 0, curves![which].at(-1)?.[0] ?? 0]);

function curveMarks(
  run: Results,
  which: keyof Curves,
  [low, high]: Domain,
  cases: Cases,
  ghosts: Cases,
): Plot.Markish[] {
  const { strokeOf } = seriesIn(run);
  const line = ({ curves, atTheEnd, time }: Case, style: Plot.LineOptions): Plot.Markish => {
    const curve = curves![which];
    // Once they are picked up, there is no more to tell.
    const end = which === "lasting" && atTheEnd.drowned < 1 ? Math.max(low, Math.min(high, time.max)) : high;
    const steps = [
      [low, shareAt(curve, low)],
      ...curve.filter(([x]) => x >= low && x < end),
      [end, shareAt(curve, end)],
    ];
    return Plot.line(steps, { curve: "step-after", ...style });
  };
  const shapeOf = ({ curves }: Case): string => JSON.stringify(curves![which]);
  return [
    cases.map((one, index) => {
      const ghost = ghosts[index];
      return ghost && shapeOf(ghost) !== shapeOf(one)
        ? line(ghost, { ...strokeOf(one), ...GHOST, className: "ghost" })
        : null;
    }),
    cases.map((one) => line(one, { ...strokeOf(one), strokeWidth: 2.25, strokeLinecap: "butt" })),
  ];
}
