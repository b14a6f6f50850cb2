// CodeMirror, showing one file. It keeps no history, since the page has one for typing and controls alike.
import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Fault, Place } from "../../values/faults.js";
import { isSheet } from "../project.js";
import { offsetOf } from "../text/find.js";
import { completing, type Vocabulary } from "./complete.js";
import { scenarioLanguage } from "./language.js";

const fromOutside = Annotation.define<true>();

export class Editor {
  private readonly view: EditorView;
  private readonly isSheet: boolean;

  constructor(parent: HTMLElement, file: string, doc: string, host: Vocabulary & { onType(text: string): void }) {
    this.isSheet = isSheet(file);
    const extensions = [
      lineNumbers(),
      highlightActiveLine(),
      keymap.of(defaultKeymap),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": file }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((one) => one.annotation(fromOutside)))
          host.onType(state.doc.toString());
      }),
      this.isSheet
        ? []
        : [
            scenarioLanguage,
            syntaxHighlighting(classHighlighter),
            bracketMatching(),
            autocompletion({ override: [completing(host)], icons: false }),
          ],
    ];
    this.view = new EditorView({ parent, doc, extensions });
  }

  private get text(): string {
    return this.view.state.doc.toString();
  }

  /** Replaces only what differs, and puts the cursor there. */
  show(next: string): void {
    const { text } = this;
    if (next === text) return;
    const shortest = Math.min(text.length, next.length);
    let [from, tail] = [0, 0];
    while (from < shortest && text[from] === next[from]) from++;
    while (from + tail < shortest && text.at(-1 - tail) === next.at(-1 - tail)) tail++;
    this.view.dispatch({
      changes: { from, to: text.length - tail, insert: next.slice(from, next.length - tail) },
      selection: { anchor: from === 0 ? 0 : next.length - tail },
      scrollIntoView: true,
      annotations: fromOutside.of(true),
    });
  }

  underline(faults: readonly Fault[]): void {
    const { text } = this;
    const diagnostics = faults.map((fault): Diagnostic => {
      // A sheet's columns are its cells, so there the whole row is marked.
      const start = offsetOf(text, this.isSheet ? { ...fault, column: 1 } : fault);
      const value = this.isSheet ? /^.*/ : /^(\{.*\}|\[.*\]|.*?(?=:\s|[,}\]]| #|$))/m;
      const ahead = text.slice(start, start + 200);
      // A message that quotes what is there is about just that.
      const quoted = [...fault.message.matchAll(/`([^`]+)`/g)].find(([, part]) => ahead.startsWith(part!))?.[1];
      const { length } = quoted ?? value.exec(ahead)![0].trimEnd();
      // Where something is missing, the mark goes on what comes before it.
      const from = length > 0 ? start : Math.max(0, start - 1);
      return { from, to: Math.min(text.length, from + (length || 1)), severity: "error", message: fault.message };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  goTo(place: Place): void {
    this.view.dispatch({ selection: { anchor: offsetOf(this.text, place) }, scrollIntoView: true });
    this.view.focus();
  }

  close(): void {
    this.view.destroy();
  }
}
