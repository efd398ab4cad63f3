import type { ComponentChildren } from "preact";

/**
 * A statistical term, which `Glossary` explains: by its own `meaning`, or else by the entry for
 * `entry` or for its text. It is no tab stop, since the keyboard reaches all of a view's terms at once.
 */
export const Term = (props: { meaning?: string; entry?: string; children: ComponentChildren }) => (
  <span class="glossed" data-meaning={props.meaning} data-entry={props.entry}>
    {props.children}
  </span>
);
