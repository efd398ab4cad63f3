import { Phrase } from "../access/label";

/** Some named numbers, in a line. */
export function Figures({ of }: { of: readonly (readonly [name: string, value: string])[] }) {
  return (
    <dl class="figures">
      {of.map(([name, value]) => (
        <div>
          <dt>
            <Phrase text={name} />
          </dt>{" "}
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
