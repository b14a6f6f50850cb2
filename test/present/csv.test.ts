import { expect, test } from "vitest";
import { caseCsv, csv } from "../../src/present/csv.js";
import { fromText } from "../../src/values/cell-text.js";

test.each(["3-4", "1/3", "10 - 12", "1.2.3", "12:30", "May 5", "3-Mar", "=1+1", " =1+1", "@a", "'3-4", "'=1"])(
  "%j is marked as text, and reads back",
  (text) => expect([csv([[text]]), fromText(`'${text}`)]).toEqual([`'${text}\r\n`, text]),
);

test.each(["-0.5 kn", "3d6", "1d6-1", "1/3 kn", "10%", "8.5", "1e-style", "Mara 2", "'tis"])(
  "%j is left alone",
  (text) => expect([csv([[text]]), fromText(text)]).toEqual([`${text}\r\n`, text]),
);

test("a cell that a spreadsheet might split is quoted", () => {
  expect(csv([["a;=1+1;b", "a\tb"]])).toBe('"a;=1+1;b","a\tb"\r\n');
});

test("text beyond ASCII brings one byte-order mark, at the start", () => {
  const cases = ["Ann", "Éowyn", "Þór"].map((swimmer) => ({ ruleset: "r", swimmer, sweep: {} }));
  expect(caseCsv({ sweepKeys: [] }, [], cases, () => [[]])).toBe(
    "\ufeffruleset,swimmer\r\nr,Ann\r\nr,Éowyn\r\nr,Þór\r\n",
  );
});
