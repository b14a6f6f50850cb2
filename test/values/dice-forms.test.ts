import { expect, test } from "vitest";
import { chanceAtMost, die } from "../../src/values/dice/die.js";

const FAIR = [1, 2, 3, 4, 5, 6];
const sum = (faces) => faces.reduce((total, face) => total + face, 0);
const highest = (count) => (faces) => faces.toSorted((a, b) => b - a).slice(0, count);
const counting = (passes) => (faces) => faces.filter(passes).length;
/** One die's faces, each as often as it comes up. */
const ONCE_MORE_ON_1 = FAIR.flatMap((first) => FAIR.map((second) => (first === 1 ? second : first)));

test.each([
  ["4d6rr1kh3", 4, FAIR.slice(1), (faces) => sum(highest(3)(faces))],
  ["3d6ro1kh2", 3, ONCE_MORE_ON_1, (faces) => sum(highest(2)(faces))],
  ["3d6ro1kl1", 3, ONCE_MORE_ON_1, (faces) => Math.min(...faces)],
  ["2d6rr<=2rr4", 2, [3, 5, 6], sum],
  ["4d6cs>=5", 4, FAIR, counting((face) => face >= 5)],
  ["4d6kh2cs<3", 4, FAIR, (faces) => counting((face) => face < 3)(highest(2)(faces))],
  ["3d6*5", 3, FAIR, (faces) => sum(faces) * 5],
  ["(2d6+6) x 5", 2, FAIR, (faces) => (sum(faces) + 6) * 5],
  ["10-2*2d6", 2, FAIR, (faces) => 10 - 2 * sum(faces)],
  ["4d6-L", 4, FAIR, (faces) => sum(highest(3)(faces))],
  ["4d6 drop lowest", 4, FAIR, (faces) => sum(highest(3)(faces))],
])("%s is what counting every throw gives", (notation, count, faces, total) => {
  let throws = [[]];
  for (let dice = 0; dice < count; dice++) throws = throws.flatMap((some) => faces.map((face) => [...some, face]));
  const totals = throws.map(total);
  const rolled = die(notation);
  expect(rolled.values).toEqual([...new Set(totals)].sort((a, b) => a - b));
  for (let target = rolled.lowest - 1; target <= rolled.highest; target += 0.5)
    expect(chanceAtMost(rolled, target)).toBeCloseTo(counting((one) => one <= target)(totals) / totals.length, 12);
});

test("a die explodes as far as the chance is above 1e-19", () => {
  const { values, chances, highest } = die("d6!");
  expect([values.includes(6), chances[values.indexOf(13)], highest]).toEqual([
    false,
    expect.closeTo(1 / 216, 15),
    25 * 6,
  ]);
  const ten = die("10d6!");
  expect(sum(ten.values.map((value, at) => value * ten.chances[at]))).toBeCloseTo(42, 10);
});

test.each([
  ["4d6r1", /Roll20.*Foundry.*`rr1`.*`ro1`/],
  ["2d6!kh1", /explodes and keeps/],
  ["d1!", /for ever/],
  ["d2rr1rr2", /for ever/],
  ["d6*d6", /not dice/],
  ["8d6cs", /not dice/],
])("%s is refused", (notation, message) => expect(() => die(notation)).toThrow(message));
