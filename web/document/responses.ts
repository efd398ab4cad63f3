// The responses inside cbind(), as the formula writes them.
import type { Outline } from "../engine/table";
import type { Fitting } from "./fitting";
import { formulaOf } from "./model-edits";

export const takesSeveral = ({ method = "ols" }: Fitting): boolean => method === "ols";

/** Of a formula or its response: several responses, or successes and failures. */
export const hasCbind = (text: string): boolean => /^[\s(]*cbind\s*\(/.test(text);

/** One text if there is no cbind(). */
export function responsesIn({ response: { text } }: Outline): string[] {
  const inner = /^cbind\((.*)\)$/s.exec(text)?.[1] ?? text;
  const responses: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of inner.matchAll(/([`"])(?:\\.|.)*?\1|[(),]/gs)) {
    depth += Number(token === "(") - Number(token === ")");
    if (depth < 0) return [text];
    if (token !== "," || depth > 0) continue;
    responses.push(inner.slice(start, index).trim());
    start = index + 1;
  }
  return [...responses, inner.slice(start).trim()];
}

export function formulaWithResponses(outline: Outline, responses: readonly string[]): string {
  const alone = responses[0]?.replace(/^(?:`[^`]*`|[\p{L}\d._]+) = /u, "") ?? "";
  const text = responses.length > 1 ? `cbind(${responses.join(", ")})` : alone;
  return formulaOf({ ...outline, response: { text, columns: [] } });
}
