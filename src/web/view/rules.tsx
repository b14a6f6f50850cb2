import { useMemo, useState } from "preact/hooks";
import { plainName } from "../../values/names.js";
import type { Knob } from "../messages.js";
import { freshName, knobIn, withoutRuleset, withRuleset } from "../text/turn.js";
import { type Editing, Knobs } from "./knob.js";
import { Card, Dialog, Tabs } from "./parts.js";

export function Rules(editing: Editing) {
  const { bench, outline, text, document, edit } = editing;
  const [wanted, choose] = useState<string>();
  const [sought, seek] = useState("");
  const [browsing, setBrowsing] = useState(false);
  const names = outline.rulesets.map(({ name }) => name);
  // House rules come after what they are set against.
  const rule = outline.rulesets.find(({ name }) => name === wanted) ?? outline.rulesets.at(-1)!;
  // Settings that are changed come first, but none moves while it is being turned.
  const changed = useMemo(
    () => rule.knobs.filter((knob) => knob.value !== knob.default || knobIn(document, knob)).map(({ id }) => id),
    [rule.name, rule.knobs.length],
  );
  const place = ({ id, isWritten }: Knob): number => (changed.includes(id) ? 0 : isWritten ? 1 : 2);
  const knobs = rule.knobs
    .toSorted((a, b) => place(a) - place(b))
    .filter(({ label, meaning, standing }) =>
      plainName(`${label}|${meaning}|${standing}`).includes(plainName(sought)),
    );

  function add(stem: string, parent: string): void {
    const name = freshName(stem, outline.rulesets);
    edit(withRuleset(text, outline, name, parent));
    choose(name);
  }

  return (
    <>
      <div class="owners">
        <Tabs label="Rulesets" look="chips" names={names} chosen={rule.name} choose={choose} />
        <button type="button" class="link" onClick={() => setBrowsing(true)}>
          + Add rules
        </button>
      </div>
      <p class="hint">{rule.about}</p>
      <input
        type="search"
        class="seek"
        aria-label="Find a setting"
        placeholder="Find a setting"
        value={sought}
        onInput={({ currentTarget }) => seek(currentTarget.value)}
      />
      <Knobs knobs={knobs} {...editing} />
      {knobs.length === 0 && <p class="hint">{rule.name} has no such setting.</p>}
      {names.length > 1 && (
        <button
          type="button"
          class="remove"
          onClick={() => edit(withoutRuleset(text, outline, names.indexOf(rule.name)))}
        >
          Remove {rule.name}
        </button>
      )}
      {browsing && (
        <Dialog title="Add rules" close={() => setBrowsing(false)}>
          <h3>Another ruleset, side by side</h3>
          <div class="cards">
            <Card
              name="A house rule of your own"
              about={`It starts as a copy of ${rule.name}.`}
              choose={() => add("house rule", rule.name)}
            />
            {bench.catalogue.rulesets
              .filter(({ name }) => !names.includes(name))
              .map((one) => (
                <Card key={one.name} {...one} choose={() => add(one.name, one.name)} />
              ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
