// Reports as Markdown, HTML and BBCode. Whatever a user named stays text in each.
import { type Grid, groupSpans, holdsFigures, indented, printable, type Renderer } from "./blocks.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** For HTML and XML, in text and in attributes. */
export const escaped = (text: string): string =>
  printable(text)
    .replace(/[&<>"']/g, (mark) => ENTITIES[mark]!)
    .replace(/[\ufffe\uffff]/g, "");

/** A `<` or `>` before a digit, as in <0.1%, cannot start a tag and is left alone. */
export const inMarkdown = (text: string): string =>
  printable(text)
    .replace(/&|<(?!\d)|>(?!\d)/g, (mark) => ENTITIES[mark]!)
    .replace(/[\\`*_[\]|~$@#]/g, "\\$&");

const flatHeader = ({ groups, header }: Grid): string[] =>
  header.map((heading, column) => [groups?.[column], heading].filter(Boolean).join(": "));

const paragraphs = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join("\n\n");

export const markdown: Renderer = {
  heading: (text) => `## ${inMarkdown(text)}`,
  text: (text) => inMarkdown(text).replace(/^[>+=-]|(?<=^\d+)[.)](?= )/, "\\$&"),
  code: indented,
  grid(grid) {
    const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
    const alignment = grid.header.map((_, column) => (holdsFigures(grid, column) ? "---:" : "---"));
    const lines = [flatHeader(grid).map(inMarkdown), alignment, ...grid.rows.map((row) => row.map(inMarkdown))].map(
      line,
    );
    return paragraphs(
      grid.title && `**${inMarkdown(grid.title)}**`,
      lines.join("\n"),
      grid.caption && markdown.text(grid.caption),
    );
  },
};

export const html: Renderer = {
  heading: (text) => `<h2>${escaped(text)}</h2>`,
  text: (text) => `<p>${escaped(text)}</p>`,
  code: (text) => `<pre>${text.split("\n").map(escaped).join("\n")}</pre>`,
  grid(grid) {
    const cell = (tag: string, text: string, column: number, attributes: string): string =>
      `<${tag}${attributes} align="${holdsFigures(grid, column) ? "right" : "left"}">${escaped(text)}</${tag}>`;
    const row = (cells: string[]): string => `<tr>${cells.join("")}</tr>`;
    const groups = groupSpans(grid.groups ?? []).map(({ group, count }) =>
      group ? `<th scope="colgroup" colspan="${count}">${escaped(group)}</th>` : `<td colspan="${count}"></td>`,
    );
    const body = grid.rows.map((cells, index) =>
      row(
        cells.map((text, column) =>
          column < grid.labels
            ? cell("th", text, column, ' scope="row"')
            : cell("td", text, column, grid.shaded?.[index]?.[column] ? ' class="shaded"' : ""),
        ),
      ),
    );
    const lines = [
      "<table>",
      grid.title && `<caption>${escaped(grid.title)}</caption>`,
      `<thead>${grid.groups ? row(groups) : ""}${row(grid.header.map((text, column) => cell("th", text, column, ' scope="col"')))}</thead>`,
      "<tbody>",
      ...body,
      "</tbody></table>",
      grid.caption && html.text(grid.caption),
    ];
    return lines.filter(Boolean).join("\n");
  },
};

/** Forums agree on no way to escape a bracket, so full-width ones stand in. */
const inBbcode = (text: string): string => printable(text).replaceAll("[", "［").replaceAll("]", "］");

export const bbcode: Renderer = {
  heading: (text) => `[b]${inBbcode(text)}[/b]`,
  text: inBbcode,
  code: (text) => `[code]${text.split("\n").map(inBbcode).join("\n")}[/code]`,
  grid(grid) {
    const row = (tag: string, cells: readonly string[]): string =>
      `[tr]${cells.map((text) => `[${tag}]${inBbcode(text)}[/${tag}]`).join("")}[/tr]`;
    const lines = [
      "[table]",
      row("th", flatHeader(grid)),
      ...grid.rows.map((cells) => row("td", cells)),
      "[/table]",
    ];
    return paragraphs(
      grid.title && bbcode.heading(grid.title),
      lines.join("\n"),
      grid.caption && inBbcode(grid.caption),
    );
  },
};
