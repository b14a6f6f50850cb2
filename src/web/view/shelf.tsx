import { isSheet } from "../project.js";
import { endOfPart, parsed, reach } from "../text/find.js";
import { addOnsIn, freshName, withAddOn, withRuleset, withWrittenRule } from "../text/turn.js";
import { spareFiles } from "./bench.js";
import type { Editing } from "./knob.js";
import { Card, Dialog } from "./parts.js";

interface Props extends Editing {
  /** Of the ruleset on show. */
  readonly index: number;
  choose(name: string): void;
  close(): void;
}

export function Shelf({ bench, outline, text, document, edit, enlarge, index, choose, close }: Props) {
  const { name: present } = outline.rulesets[index]!;
  const own = spareFiles(bench)
    .filter((file) => !isSheet(file))
    .map((name) => {
      const file = parsed(bench.project.files[name]!);
      const isAddOn = ["extends", "round"].every((key) => reach(file, [key]).rest.length > 0);
      return { name, about: "A file that you opened.", isAddOn };
    });
  const taken = [...outline.rulesets, ...addOnsIn(document, index)];
  const offered = [...own, ...bench.catalogue.rules].filter(({ name }) => !taken.some((one) => one.name === name));
  const fresh = freshName("house rule", outline.rulesets);

  function add(name: string, parent: string): void {
    enlarge(withRuleset(text, outline, name, parent));
    choose(name);
  }
  function write(): void {
    const next = withWrittenRule(text, outline, fresh, present);
    enlarge(next);
    bench.goTo(endOfPart(bench.project.main, next, "rulesets"));
  }

  return (
    <Dialog title="The shelf" close={close}>
      <h3>Add to {present}</h3>
      <div class="cards">
        {offered
          .filter(({ isAddOn }) => isAddOn)
          .map((one) => (
            <Card key={one.name} {...one} choose={() => edit(withAddOn(text, outline, index, one.name))} />
          ))}
      </div>
      <h3>Play side by side</h3>
      <div class="cards">
        <Card
          name="A house rule of your own"
          about={`A copy of ${present}, whose settings you change.`}
          choose={() => add(fresh, present)}
        />
        <Card
          name="A written rule of your own"
          about={`A copy of ${present} with a short rule to rewrite.`}
          choose={write}
        />
        {offered
          .filter(({ isAddOn }) => !isAddOn)
          .map((one) => (
            <Card key={one.name} {...one} choose={() => add(one.name, one.name)} />
          ))}
      </div>
    </Dialog>
  );
}
