// Where a question needs something that the scenario lacks, a button adds it.
import type { Asked, Outline } from "../messages.js";
import { textOf } from "../project.js";
import { sourceOf, withItem } from "../text/edit.js";
import { endOfPart } from "../text/find.js";
import { freshName, withRuleset } from "../text/turn.js";
import type { Bench } from "./bench.js";

const ON_A_SCREEN = ["rows", "cols", "show", "bands", "ruleset", "swimmer", "distance"];

/** The Table tab's table, as an entry of `screen`. */
function withTable(text: string, outline: Outline, own: Asked = {}): string {
  const asked = { ...outline.starts.table, ...own };
  const parts = ON_A_SCREEN.flatMap((name) => {
    const [value] = [asked[name] ?? []].flat();
    return value ? `${name}: ${value === true ? "yes" : sourceOf(value)}` : [];
  });
  return withItem(text, ["screen"], `{ title: Swimming, ${parts.join(", ")} }`);
}

function withGoal(text: string, { rulesets, swimmers, distances }: Outline): string {
  const bound = distances[0]
    ? `distance: ${sourceOf(distances[0])}, survival: { min: 50% }`
    : "p50: { min: 100 yd }";
  const who = `ruleset: ${sourceOf(rulesets.at(-1)!.name)}, swimmer: ${sourceOf(swimmers[0]!.name)}`;
  return withItem(text, ["expect"], `{ ${who}, ${bound} }`);
}

export function Remedy({ bench, question, outline }: { bench: Bench; question: string; outline: Outline }) {
  const { project, answers } = bench;
  const text = textOf(project);
  const button = (label: string, key: string, edited: () => string) => (
    <button
      type="button"
      class="remedy"
      disabled={answers.standing === "fault"}
      onClick={() => {
        const next = edited();

        bench.write(project.main, next);
        bench.goTo(endOfPart(project.main, next, key));
      }}
    >
      {label}
    </button>
  );
  const addTable = (): string => withTable(text, outline, bench.asked.table);
  if (question === "table") return button("Put this table on the referee's screen", "screen", addTable);
  if (question === "screen") return button("Add the Table tab's table", "screen", addTable);
  if (question === "check") return button("Add an expectation", "expect", () => withGoal(text, outline));
  if (question !== "compare" || outline.rulesets.length > 1) return null;
  const name = freshName("house rule", outline.rulesets);
  return button("Add a house rule", "rulesets", () => withRuleset(text, outline, name, outline.rulesets[0]!.name));
}
