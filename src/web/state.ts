import type { Scenario } from "../scenario/scenario.js";
import { readYaml } from "../scenario/syntax/yaml.js";
import { InputError } from "../values/faults.js";
import { type Knob, planKnobs, seaKnobs, settingKnobs, swimmerKnobs } from "./knobs.js";

const SWIMMER = "swimmer";

export interface View {
  /** Every swimmer, with every change: what is saved. */
  readonly whole: Scenario;
  /** Only the swimmer on show. */
  readonly shown: Scenario;
  /** What to draw behind it, if anything has changed. */
  readonly ghost?: { readonly label: string; readonly scenario: Scenario };
  /** The command line's own message, by knob. */
  readonly problems: ReadonlyMap<string, string>;
}

/** The scenario as it was opened, and the changes to it, which live in the address's fragment. */
export class State {
  readonly opened: Scenario;
  private changes = new URLSearchParams();

  constructor(scenario: Scenario) {
    // The page shows one cell of a sweep, to begin with the first. The expectations may be about the others.
    const firstCell = scenario.sweep.reduce((varied, axis) => axis.values[0]!.apply(varied), scenario);
    this.opened = { ...firstCell, sweep: [], expect: [] };
  }

  get fragment(): string {
    return this.changes.toString();
  }

  set fragment(text: string) {
    this.changes = new URLSearchParams(text.replace(/^#/, ""));
  }

  get swimmer(): number {
    return Math.max(
      0,
      this.opened.swimmers.findIndex(({ name }) => name === this.changes.get(SWIMMER)),
    );
  }

  set swimmer(index: number) {
    this.turn({ id: SWIMMER, initial: this.opened.swimmers[0]!.name }, this.opened.swimmers[index]!.name);
  }

  valueOf({ id, initial }: Knob): string {
    return this.changes.get(id) ?? initial;
  }

  turn({ id, initial }: Pick<Knob, "id" | "initial">, value: string): void {
    if (value === initial) this.changes.delete(id);
    else this.changes.set(id, value);
  }

  view(): View {
    const { opened } = this;
    const touched = (name: string): boolean => [...this.changes.keys()].some((id) => id.startsWith(name));
    const knobs = [
      ...opened.swimmers.flatMap(({ name }, index) => (touched(name) ? swimmerKnobs(opened, index) : [])),
      ...seaKnobs(opened),
      ...planKnobs(opened),
      ...opened.rulesets.flatMap(({ name }, index) => (touched(name) ? settingKnobs(opened, index) : [])),
    ];
    const problems = new Map<string, string>();
    let whole = opened;
    for (const knob of knobs.filter(({ id }) => this.changes.has(id))) {
      try {
        whole = knob.turn(whole, readYaml(this.valueOf(knob), knob.id, false));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.set(knob.id, error.faults.map(({ message }) => message).join("; "));
      }
    }

    const alone = (scenario: Scenario): Scenario => ({ ...scenario, swimmers: [scenario.swimmers[this.swimmer]!] });
    const ghost =
      whole.rulesets !== opened.rulesets
        ? { label: "the unchanged rules", scenario: alone({ ...whole, rulesets: opened.rulesets }) }
        : whole !== opened
          ? { label: "before your changes", scenario: alone(opened) }
          : undefined;
    return { whole, shown: alone(whole), ghost, problems };
  }
}
