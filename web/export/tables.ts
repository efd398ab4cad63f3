// A table of text, for a document. The first row is the header, and the first column has names.
import { cellText } from "./delimited";

export type TextTable = readonly (readonly string[])[];

const onOneLine = (text: string) => text.replace(/\s*[\n\r]\s*/g, " ");

export function markdownTable([header = [], ...rows]: TextTable): string {
  const escaped = (cell: string) => onOneLine(cell).replace(/[\\`*_[\]<>|$~&#@^]/g, "\\$&");
  const line = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;
  const rule = header.map((_, column) => (column === 0 ? ":--" : "--:"));
  return [line(header.map(escaped)), line(rule), ...rows.map((row) => line(row.map(escaped)))].join(
    "\n",
  );
}

const latexFor: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "`": "\\textasciigrave{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "−": "$-$",
  "×": "$\\times$",
  "—": "---",
  "–": "--",
  "\u00a0": "~",
  "\u2009": "\\,",
  "…": "\\ldots{}",
  "′": "$'$",
  "√": "$\\surd$",
  ŷ: "$\\hat y$",
  ȳ: "$\\bar y$",
  ...Object.fromEntries(
    `∞infty ±pm ≤le ≥ge ≠ne ≈approx ·cdot →to ΔDelta ΣSigma ΛLambda ΦPhi αalpha βbeta γgamma δdelta
    εvarepsilon ηeta θtheta κkappa λlambda μmu νnu πpi ρrho σsigma τtau φphi χchi ψpsi ωomega`
      .split(/\s+/)
      .map((entry) => [entry[0], `$\\${entry.slice(1)}$`]),
  ),
};

function latexText(cell: string): string {
  const plain = (small: string) => small.normalize("NFKC").replace("−", "-");
  return onOneLine(cell).replace(
    /([⁰¹²³⁴-⁹⁻]+)|([₀-₉]+)|(\w)\u0304|./gu,
    (sign, raised, lowered, barred) => {
      if (raised) return `$^{${plain(raised)}}$`;
      if (lowered) return `$_{${plain(lowered)}}$`;
      if (barred && barred !== "_") return `$\\bar ${barred}$`;
      // A bracket or star that starts a row would be read as part of the line break before it.
      return latexFor[sign] ?? sign.replace(/[&%$#_{}]/, "\\$&").replace(/[[\]*]/, "{$&}");
    },
  );
}

export function latexTable([header = [], ...rows]: TextTable): string {
  const line = (cells: readonly string[]) => `  ${cells.map(latexText).join(" & ")} \\\\`;
  return [
    `\\begin{tabular}{l${"r".repeat(header.length - 1)}}`,
    "  \\hline",
    line(header),
    "  \\hline",
    ...rows.map(line),
    "  \\hline",
    "\\end{tabular}",
  ].join("\n");
}

export const escapedHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * For the clipboard. A spreadsheet would take this too, so no cell may read as a formula. It has no
 * styles, since Chromium checks a copy against the page's Content-Security-Policy.
 */
export function htmlTable([header = [], ...rows]: TextTable): string {
  const line = (tag: string, row: readonly string[]) => {
    const cells = row.map(
      (cell, k) =>
        `<${tag} align="${k === 0 ? "left" : "right"}">${escapedHtml(cellText(cell))}</${tag}>`,
    );
    return `<tr>${cells.join("")}</tr>`;
  };
  const look = 'border="1" frame="hsides" rules="groups" cellspacing="0" cellpadding="5"';
  const body = rows.map((row) => line("td", row)).join("");
  return `<table ${look}><thead>${line("th", header)}</thead><tbody>${body}</tbody></table>`;
}
