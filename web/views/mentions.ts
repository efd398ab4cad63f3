import type { Ask } from "../engine/client";

/** Whether a formula or an expression names a column. A rename works on one that does not parse. */
export const mentions = async ({ source }: Ask, text: string, column: string): Promise<boolean> =>
  (await source.renamedIn({ text, column, name: `${column}_` })) !== text;
