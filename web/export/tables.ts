// A table of text, for a document. The first row is the header, and the first column has names.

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
};

function latexText(cell: string): string {
  const power = (raised: string) => `$^{${raised.normalize("NFKC").replace("−", "-")}}$`;
  return onOneLine(cell).replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+|[\\^~`<>|−×—&%$#_{}[\]*]/g, (special) => {
    if (/[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]/.test(special)) return power(special);
    // A bracket or star that starts a row would be read as part of the line break before it.
    return latexFor[special] ?? ("[]*".includes(special) ? `{${special}}` : `\\${special}`);
  });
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
