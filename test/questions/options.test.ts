import { expect, test } from "vitest";
import { commandLine, oneOf, readOptions, single } from "../../src/questions/options.js";

test("each option is read once, and sees the subject as earlier ones left it", () => {
  const seen = [];
  const reader = (text, subject, { flag }) => seen.push([flag, subject]) && Number(text);
  const add = single("", reader, (subject, value) => subject + value);
  const late = single("", reader);
  const twice = single("", (_, __, { read }) => 2 * read(late));
  const options = { add, twice, late, absent: single("", reader), format: oneOf("", ["text", "md"]) };
  const asked = { add: "1", twice: "", late: "4", format: "Markdown" };
  expect(readOptions(options, 10, asked)).toEqual([11, { add: 1, twice: 8, late: 4, format: "md" }]);
  expect(seen).toEqual([
    ["--add", 10],
    ["--late", 11],
  ]);
});

test("a command line leaves out what is not asked for, and quotes what a shell would split", () => {
  expect(
    commandLine("run", "my sea.yaml", {
      html: true,
      exact: false,
      seed: 0,
      out: undefined,
      set: ["a=1", "b=it's"],
    }),
  ).toBe(String.raw`swimlab run 'my sea.yaml' --html --seed 0 --set a=1 --set 'b=it'\''s'`);
});
