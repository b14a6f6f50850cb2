// What the page and its threads say to each other. All of it is plain data.
import type { Reply, Task } from "../engine/tasks.js";
import type { Files } from "../present/csv.js";
import type { Option } from "../questions/options.js";
import type { Standing } from "../rulesets/contract.js";
import type { Schema } from "../scenario/syntax/schema.js";
import type { Fault } from "../values/faults.js";
import type { Kind } from "../values/kinds.js";
import type { Project } from "./project.js";
import type { Path } from "./text/find.js";

/** A question's options, as its form has them. */
export type Asked = Readonly<Record<string, string | boolean | readonly string[]>>;

export interface OfferedOption extends Pick<Option, "form" | "meaning" | "choices" | "required"> {
  readonly name: string;
  readonly flag: string;
  readonly isShared: boolean;
  /** What the question's example gives it. */
  readonly example?: string;
}

export interface OfferedQuestion {
  readonly name: string;
  readonly inWords: string;
  readonly options: readonly OfferedOption[];
}

/** What is the same for every scenario. */
export interface Catalogue {
  readonly questions: readonly OfferedQuestion[];
  readonly examples: readonly { readonly name: string; readonly about: string; readonly project: Project }[];
  /** The rulesets that are loaded, and the shelf. */
  readonly rules: readonly { readonly name: string; readonly about: string; readonly isAddOn: boolean }[];
  readonly schema: Schema;
}

export interface Knob {
  readonly id: string;
  readonly label: string;
  readonly meaning: string;
  readonly path: Path;
  /** What holds where the text has nothing at that path. */
  readonly value: string;
  readonly default?: string;
  readonly kind?: Kind;
  readonly step?: string;
  readonly standing?: Standing;
  /** It may be drawn once a swim, so a yes or no may be a chance. */
  readonly mayBeRandom?: boolean;
  /** A written rule declares it. */
  readonly isWritten?: boolean;
  readonly isList?: boolean;
  /** The sweep gives it its values. */
  readonly isSwept?: boolean;
}

export interface Owner {
  readonly name: string;
  readonly about?: string;
  readonly knobs: readonly Knob[];
}

/** A scenario that has no faults, as the controls need it. */
export interface Outline {
  readonly name: string;
  readonly swimmers: readonly Owner[];
  readonly rulesets: readonly Owner[];
  readonly sea: readonly Knob[];
  readonly swim: readonly Knob[];
  readonly sweep: readonly Knob[];
  /** Every key, with values worth sweeping it over. */
  readonly keys: readonly { readonly name: string; readonly values: string }[];
  readonly distances: readonly string[];
  /** What a formula can hold. */
  readonly words: readonly { readonly label: string; readonly detail?: string }[];
  /** The options that each question starts with. */
  readonly starts: Readonly<Record<string, Asked>>;
}

export interface NamedFile {
  readonly file: string;
  /** Where the scenario looks for it. */
  readonly path: string;
  readonly text: string;
}

export interface Shown {
  readonly question: string;
  /** From a small sample, with better figures to come. */
  readonly isRough: boolean;
  readonly method: string;
  /** These four are HTML. Charts go after the `lead`, and after the `figures`. */
  readonly changes?: string;
  readonly lead: string;
  readonly figures: string;
  readonly footing?: string;
  readonly notices: readonly string[];
  /** One line, for a screen with no room for the rest. */
  readonly glance: string;
  readonly command: string;
  /** What the command prints. */
  readonly printed: string;
  readonly files: Files;
}

export interface Inquiry {
  readonly project: Project;
  /** What changes are measured from. */
  readonly before: Project;
  readonly question: string;
  readonly asked: Asked;
  /** Options for the files to save. */
  readonly saving?: Asked;
  /** The room for charts, in pixels, if the question has any. It is 0 until it is known. */
  readonly width?: number;
}

/** The desk tells of an inquiry a piece at a time. */
export type News =
  | { readonly read: { outline?: Outline; faults: readonly Fault[]; named: readonly NamedFile[] } }
  | { readonly shown: Shown }
  | { readonly charts: "leading" | "detail"; readonly html: string }
  | { readonly refused: readonly Fault[] }
  | { readonly progress: number };

export interface Jobs {
  catalogue(input: null): Catalogue;
  inquire(input: Inquiry & { threads: number }): void;
  task(input: Task): Reply;
}

export type ToThread =
  | { readonly job: keyof Jobs; readonly input: unknown }
  | { readonly stop: true }
  | { readonly ticket: number; readonly progress: number }
  | { readonly ticket: number; readonly reply: Reply };

/** The desk cannot start threads of its own in every browser, so it sends its tasks by way of the page. */
export type Told = News | { readonly ticket: number; readonly key: string; readonly task: Task };

export type FromThread = Told | { readonly result: unknown } | { readonly error: string };
