import { useRef, useState } from "preact/hooks";
import { type Project, textOf } from "../project.js";
import { saveProject } from "../state/disk.js";
import { type Action, type History, opened } from "../state/history.js";
import type { Bench } from "./bench.js";
import { Card, copy, Dialog } from "./parts.js";

interface Props {
  readonly bench: Bench;
  readonly history: History;
  readonly opening: Project;
  act(action: Action): void;
  address(): Promise<string | undefined>;
  openFiles(files: readonly File[]): void;
}

const Arrow = ({ flipped = false }) => (
  <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true" style={flipped ? "scale: -1 1" : ""}>
    <path d="M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7" />
  </svg>
);

export function Header({ bench, history, opening, act, address, openFiles }: Props) {
  const { project, answers, catalogue, change, say } = bench;
  const [browsing, setBrowsing] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const isShipped = catalogue.examples.some((example) => textOf(example.project) === textOf(opening));
  const own = { name: opening.main, about: "The scenario that this page was made with.", project: opening };

  async function share(): Promise<void> {
    const link = await address();
    if (!link) return say("These files are too large for a link. Save them, and send them instead.");
    const where =
      location.protocol === "file:" ? " It opens on this computer; put the page on a website to share links." : "";
    await copy(link, `a link to this scenario and question.${where}`, say);
  }

  return (
    <header class="top">
      <span class="brand">
        <svg viewBox="0 0 24 24" width="24" height="24" aria-hidden="true">
          <path d="M2 9q2.5-3 5 0t5 0 5 0 5 0M2 16q2.5-3 5 0t5 0 5 0 5 0" />
        </svg>
        swimlab
      </span>
      <h1>{answers.outline?.name ?? project.main}</h1>
      <div class="undoing">
        <button
          type="button"
          aria-label="Undo"
          title="Undo (Ctrl+Z)"
          disabled={history.past.length === 0}
          onClick={() => act("undo")}
        >
          <Arrow />
        </button>
        <button
          type="button"
          aria-label="Redo"
          title="Redo (Ctrl+Y)"
          disabled={history.future.length === 0}
          onClick={() => act("redo")}
        >
          <Arrow flipped />
        </button>
      </div>
      <div class="filing">
        <button type="button" onClick={() => setBrowsing(true)}>
          Examples
        </button>
        <button type="button" title="Your own YAML and CSV files" onClick={() => picker.current!.click()}>
          Open
        </button>
        <button type="button" onClick={share}>
          Copy link
        </button>
        <button type="button" class="primary" onClick={() => saveProject(project, answers.named)}>
          Save scenario
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        accept=".yaml,.yml,.json,.csv,.tsv,.txt"
        onChange={({ currentTarget }) => {
          openFiles([...currentTarget.files!]);
          currentTarget.value = "";
        }}
      />
      {browsing && (
        <Dialog title="Examples" close={() => setBrowsing(false)}>
          <div class="cards">
            {[...(isShipped ? [] : [own]), ...catalogue.examples].map((example) => (
              <Card key={example.name} {...example} choose={() => change(() => opened(example.project))} />
            ))}
          </div>
        </Dialog>
      )}
    </header>
  );
}
