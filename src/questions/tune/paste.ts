import { documentOf } from "../../scenario/document.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { Written } from "../../scenario/syntax/entry.js";

/** What a section says where a scenario's text would leave it out. */
const EMPTY: Record<string, Written> = { rescueAfter: "never", sweep: {} };

/** These parts of a scenario's text, each whole. */
export function sectionsOf(scenario: Scenario, sections: readonly string[]): Record<string, Written> {
  const document = documentOf(scenario);
  return Object.fromEntries(sections.map((section) => [section, document[section] ?? EMPTY[section]!]));
}
