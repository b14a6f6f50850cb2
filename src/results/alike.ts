/** Groups the items' indexes by the contents of some plain data. Parts that many items share are looked at once. */
export function alike<Item>(items: readonly Item[], dataOf: (item: Item) => unknown): number[][] {
  const byObject = new WeakMap<object, number>();
  const byContents = new Map<string, number>();

  function nameOf(data: unknown): string {
    if (typeof data !== "object" || data === null)
      return typeof data === "string" ? JSON.stringify(data) : String(data);
    if (!byObject.has(data)) {
      let contents = "";
      for (const key in data) contents += `${JSON.stringify(key)}${nameOf(data[key as never])},`;
      if (!byContents.has(contents)) byContents.set(contents, byContents.size);
      byObject.set(data, byContents.get(contents)!);
    }
    return `#${byObject.get(data)}`;
  }

  const groups = new Map<string, number[]>();
  for (const [index, item] of items.entries()) {
    const name = nameOf(dataOf(item));
    if (!groups.get(name)?.push(index)) groups.set(name, [index]);
  }
  return [...groups.values()];
}
