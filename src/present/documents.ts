/** Loads what makes the blank documents that charts are drawn in. Every host draws in these, and so writes the same bytes. */
export async function blankDocuments(): Promise<() => Document> {
  const { parseHTML } = await import("linkedom");
  return () => parseHTML("<!doctype html><html></html>").document as unknown as Document;
}
