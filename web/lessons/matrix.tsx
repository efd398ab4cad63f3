import { formatNumber } from "../text/numbers";

/** For sums of numbers near 1, in which anything smaller is rounding error. */
export const settled = (value: number | null | undefined): number =>
  Number((value ?? NaN).toFixed(9));

interface MatrixProps {
  name: string;
  /** A plain list is one column. */
  rows: ArrayLike<number | null> | readonly (readonly (number | null)[])[];
}

/** Numbers in brackets, under their symbol. */
export function Matrix({ name, rows }: MatrixProps) {
  return (
    <table class="bracketed">
      <caption>{name}</caption>
      <tbody>
        {Array.from<number | null | readonly (number | null)[]>(rows).map((row) => (
          <tr>
            {[row].flat().map((entry) => (
              <td>{formatNumber(settled(entry), 3)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
