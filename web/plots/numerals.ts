import { scientific as withPower } from "../text/numbers";

/** Whether numbers of this size are better written with a power of ten. */
export function needsExponent(size: number): boolean {
  return size >= 1e7 || (size > 0 && size < 1e-4);
}

export function decimal(value: number, decimals: number, grouped: boolean): string {
  const [whole = "", fraction] = Math.abs(value).toFixed(decimals).split(".");
  const digits = grouped ? whole.replace(/\B(?=(\d{3})+$)/g, ",") : whole;
  return (value < 0 ? "−" : "") + digits + (fraction ? `.${fraction}` : "");
}

export const scientific = (value: number): string => (value === 0 ? "0" : withPower(value, 15));

/** A round number on its own, in as few characters as keep it exact. */
export function shortest(value: number): string {
  const size = Number(Math.abs(value).toPrecision(15));
  const plain = decimal(value, String(size).split(".")[1]?.length ?? 0, size >= 1e4);
  if (size < 1e-4 || size >= 1e21) return scientific(value);
  return needsExponent(size) && scientific(value).length <= plain.length
    ? scientific(value)
    : plain;
}
