import { useMemo, useState } from "preact/hooks";
import { plainName } from "../../values/names.js";
import type { Knob } from "../messages.js";
import { without } from "../text/edit.js";
import { addOnsIn, knobIn, withoutRuleset } from "../text/turn.js";
import { type Editing, Knobs } from "./knob.js";
import { Tabs } from "./parts.js";
import { Shelf } from "./shelf.js";

export function Rules(editing: Editing) {
  const { outline, text, document, edit } = editing;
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

  const index = names.indexOf(rule.name);

  return (
    <>
      <div class="owners">
        <Tabs label="Rulesets" look="chips" names={names} chosen={rule.name} choose={choose} />
        <button type="button" class="link" onClick={() => setBrowsing(true)}>
          + Add from the shelf, or write a rule
        </button>
      </div>
      <p class="hint">{rule.about}</p>
      {addOnsIn(document, index).map(({ name, path }) => (
        <button
          key={name}
          type="button"
          class="add-on"
          aria-label={`Take off ${name}`}
          onClick={() => edit(without(text, path))}
        >
          with {name} ×
        </button>
      ))}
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
        <button type="button" class="remove" onClick={() => edit(withoutRuleset(text, outline, index))}>
          Remove {rule.name}
        </button>
      )}
      {browsing && <Shelf {...{ ...editing, index, choose }} close={() => setBrowsing(false)} />}
    </>
  );
}
