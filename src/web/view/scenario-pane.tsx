import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Place } from "../../values/faults.js";
import { textOf, withText } from "../project.js";
import { parsed } from "../text/find.js";
import type { Bench } from "./bench.js";
import { Tabs } from "./parts.js";
import { Rules } from "./rules.js";
import { Sweep, Swim, Swimmers } from "./sections.js";
import { TextSection } from "./text-section.js";

const SECTIONS = { Swimmers, "Sea and plan": Swim, Rulesets: Rules, Sweep };
const TEXT = "Text";

export function ScenarioPane({ bench, place }: { bench: Bench; place?: Place }) {
  const [tab, setTab] = useState<string>("Swimmers");
  useLayoutEffect(() => place && setTab(TEXT), [place]);
  return (
    <section class="pane scenario" aria-label="Scenario">
      <Tabs label="Parts of the scenario" names={[...Object.keys(SECTIONS), TEXT]} chosen={tab} choose={setTab} />
      {tab === TEXT ? (
        <TextSection {...{ bench, place }} />
      ) : (
        <div key={tab} class="scroller" role="tabpanel" aria-label={tab}>
          <Controls bench={bench} section={tab as keyof typeof SECTIONS} />
        </div>
      )}
    </section>
  );
}

function Controls({ bench, section }: { bench: Bench; section: keyof typeof SECTIONS }) {
  const text = textOf(bench.project);
  const document = useMemo(() => parsed(text), [text]);
  const { outline, faults } = bench.answers;
  const Section = SECTIONS[section];
  // An edit to text that does not parse might land anywhere.
  if (outline && document.errors.length === 0) {
    const edit = (next: string, into?: string): void => bench.write(bench.project.main, next, into);
    const enlarge = (next: string): void => {
      const project = withText(bench.project, bench.project.main, next);
      bench.change((work) => ({ ...work, project, before: project }));
    };
    return <Section {...{ bench, outline, text, document, edit, enlarge }} />;
  }
  return faults[0] ? (
    <div class="empty">
      <p>The controls come back once the text can be read.</p>
      <button type="button" onClick={() => bench.goTo(faults[0]!)}>
        Show the fault
      </button>
    </div>
  ) : null;
}
