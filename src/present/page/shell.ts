import { escaped } from "../markup.js";
import style from "./page.css";

/** One file that fetches nothing: the policy would stop it even if some part tried. */
export function page(title: string, body: string, { moreStyle = "", scriptHash = "" } = {}): string {
  const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data:${scriptHash && `; script-src 'sha256-${scriptHash}'; worker-src blob:; base-uri 'none'; form-action 'none'`}`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="generator" content="swimlab">
<link rel="icon" href="data:,">
<title>${escaped(title)}</title>
<style>${(style + moreStyle).replace(/\s+/g, " ")}</style>
</head>
<body>
${body}
</body>
</html>
`;
}
