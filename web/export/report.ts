// Views as they are drawn, made into one HTML file that has no script and fetches nothing.
import { svgElementOf } from "./image";
import { escapedHtml } from "./tables";

const leftOut = `.no-report, nav, progress, details:not([open]), [type="range"], [type="file"]`;

const isUnticked = (node: HTMLElement) =>
  node instanceof HTMLLabelElement &&
  node.control?.matches(':is([type="checkbox"], [type="radio"]):not(:checked)');

const made = (name: string, properties: object) =>
  Object.assign(document.createElement(name), properties);

/** A control's setting is part of the result, and what it could do is not. */
function settingOf(control: Element): Node | undefined {
  if (control instanceof HTMLSelectElement) {
    return made("b", { textContent: control.selectedOptions[0]?.text ?? "" });
  }
  if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) {
    return made("b", { textContent: /checkbox|radio/.test(control.type) ? "✓" : control.value });
  }
  const isKey = control.matches('[aria-pressed="true"]');
  if (!isKey && !control.closest("table")) return undefined;
  const words = made("span", { className: isKey ? "hint" : "" });
  words.append(...childrenOf(control));
  return words;
}

const childrenOf = (element: Element): Node[] =>
  Array.from(element.childNodes).flatMap((child) => stillOf(child) ?? []);

/** A copy that needs no script: plots are SVG, and controls are their settings. */
function stillOf(node: Node): Node | undefined {
  if (!(node instanceof HTMLElement)) return node.cloneNode(true);
  if (node.matches(leftOut) || isUnticked(node)) return undefined;
  if (node.matches("button, input, select, textarea")) return settingOf(node);
  if (node.matches(".plot")) {
    const picture = svgElementOf(node);
    picture.setAttribute("role", "img");
    picture.classList.add("still");
    return picture;
  }
  if (node instanceof HTMLCanvasElement) {
    const { className, clientWidth: width, clientHeight: height } = node;
    return made("img", { src: node.toDataURL(), alt: "", className, width, height });
  }
  const copy = node.cloneNode() as HTMLElement;
  copy.removeAttribute("tabindex");
  copy.append(...childrenOf(node));
  return copy;
}

export const stillHtml = (drawn: HTMLElement): string =>
  (stillOf(drawn) as HTMLElement | undefined)?.innerHTML ?? "";

export interface Report {
  title: string;
  /** Plain text: what was asked, fitted and used. */
  facts: readonly (readonly [name: string, text: string])[];
  sections: readonly { title: string; html: string }[];
  /** Those that the views were drawn with. */
  sheets: readonly CSSStyleSheet[];
}

export function reportHtml({ title, facts, sections, sheets }: Report): string {
  const isDark = (rule: CSSRule) =>
    rule instanceof CSSMediaRule && rule.conditionText.includes("dark");
  const rules = sheets.flatMap(({ cssRules }) => [...cssRules].filter((rule) => !isDark(rule)));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapedHtml(title)}</title>
<style>
${rules.map(({ cssText }) => cssText).join("\n")}
</style>
</head>
<body>
<main class="on-paper report">
<h1>${escapedHtml(title)}</h1>
<dl class="facts">
${facts.map(([name, text]) => `<dt>${name}</dt><dd>${escapedHtml(text)}</dd>`).join("\n")}
</dl>
${sections.map((each) => `<section>\n<h2>${each.title}</h2>\n${each.html}\n</section>`).join("\n")}
<footer class="hint">Made with Regression Explorer.</footer>
</main>
</body>
</html>
`;
}
