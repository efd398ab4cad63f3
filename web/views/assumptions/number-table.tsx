import type { ComponentChildren } from "preact";
import { Label } from "../access/label";
import { Hideable } from "../presenting/hiding";
import { useStore } from "../store";

/** A table that scrolls sideways, by keyboard too, where it is too wide. `children` are its bodies. */
export function NumberTable(props: {
  label: string;
  headings: readonly string[];
  class?: string;
  children: ComponentChildren;
}) {
  if (!useStore().shows("numbers")) return <Hideable part="numbers" noted />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls needs the focus
    <section class="scrolls" tabIndex={0} aria-label={props.label}>
      <table class={`numbers ${props.class ?? ""}`}>
        <thead>
          <tr>
            {props.headings.map((heading) =>
              heading ? (
                <th scope="col">
                  <Label text={heading} />
                </th>
              ) : (
                <td />
              ),
            )}
          </tr>
        </thead>
        {props.children}
      </table>
    </section>
  );
}
