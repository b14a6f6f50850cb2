import { useLayoutEffect, useState } from "preact/hooks";
import type { Fault } from "../../values/faults.js";
import type { Inquiry, NamedFile, News, Outline, Shown } from "../messages.js";
import type { Project } from "../project.js";
import type { Workshop } from "../threads/workshop.js";

export interface Answers {
  /** `stale` until the first figures, `fault` if the scenario has any, and `refused` if only the question does. */
  readonly standing: "stale" | "rough" | "final" | "fault" | "refused";
  /** Of the scenario when it could last be read. */
  readonly outline?: Outline;
  readonly faults: readonly Fault[];
  /** The text that the faults' places are in. */
  readonly read?: Project;
  readonly named: readonly NamedFile[];
  readonly shown?: Shown;
  /** They come after the figures, and until then the last ones stay. */
  readonly charts: Partial<Record<"leading" | "detail", { readonly html: string; readonly isStale: boolean }>>;
  readonly progress?: number;
}

function afterNews(answers: Answers, news: News, project: Project): Answers {
  if ("progress" in news) return { ...answers, ...news };
  if ("charts" in news)
    return { ...answers, charts: { ...answers.charts, [news.charts]: { html: news.html, isStale: false } } };
  if ("refused" in news) return { ...answers, standing: "refused", faults: news.refused, read: project };
  if ("shown" in news)
    return { ...answers, ...news, standing: news.shown.isRough ? "rough" : "final", progress: undefined };
  const { faults, named, outline = answers.read?.main === project.main ? answers.outline : undefined } = news.read;
  // A fault may hide the files that are named after it.
  const hidden =
    faults.length > 0 ? answers.named.filter(({ file }) => !named.some((one) => one.file === file)) : [];
  const standing = faults.length > 0 ? "fault" : "stale";
  return { ...answers, standing, outline, faults, named: [...named, ...hidden], read: project };
}

/** Keeps the answers up with the inquiry. Each new one overtakes the last. */
export function useAnswers(workshop: Workshop, inquiry: Inquiry): Answers {
  const [answers, setAnswers] = useState<Answers>({ standing: "stale", faults: [], named: [], charts: {} });
  useLayoutEffect(() => {
    if (inquiry.width === 0) return;
    const outdate = new AbortController();
    const hear = (news: News): void => setAnswers((old) => afterNews(old, news, inquiry.project));
    setAnswers(({ charts, ...old }) => ({
      ...old,
      standing: "stale",
      progress: undefined,
      charts: Object.fromEntries(Object.entries(charts).map(([part, { html }]) => [part, { html, isStale: true }])),
    }));
    workshop.inquire(inquiry, outdate.signal, hear).catch(({ message }: Error) => {
      if (!outdate.signal.aborted) hear({ refused: [{ file: "swimlab", message }] });
    });
    return () => outdate.abort();
  }, Object.values(inquiry));
  return answers;
}
