/** The one sheet that every explorer on a page adopts. */
export const styles = new CSSStyleSheet();

let rules = "";

/** Takes the text of CSS files, as `import.meta.glob` gives them. */
export function addStyles(files: Record<string, unknown>): void {
  rules += Object.values(files).join("\n");
  styles.replaceSync(rules);
}
