// Numbers as the page shows them: to significant digits, so that nothing small reads as zero.
import { dateAt } from "../engine/days";

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const formats = new Map<string, Intl.NumberFormat>();

function formatted(value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat("en-US", options);
  formats.set(key, format);
  return format.format(value).replace("-", "−");
}

export function scientific(value: number, digits: number): string {
  const [mantissa, exponent] = value.toExponential(digits - 1).split("e");
  const raised = String(Number(exponent)).replace(
    /./g,
    (sign) => superscripts[Number(sign)] ?? "⁻",
  );
  return `${String(Number(mantissa)).replace("-", "−")}×10${raised}`;
}

/** An undefined number is a dash. Whole digits are never rounded away, and a year has no comma. */
export function formatNumber(value: number | null | undefined, digits = 4): string {
  if (value == null || Number.isNaN(value)) return "—";
  if (value === 0) return "0";
  const size = Math.abs(value);
  if (size === Number.POSITIVE_INFINITY) return value > 0 ? "∞" : "−∞";
  if (size < 1e-4 || size >= 10 ** Math.max(digits, 9)) return scientific(value, digits);
  const maximumSignificantDigits = Math.max(digits, Math.floor(Math.log10(size)) + 1);
  return formatted(value, { maximumSignificantDigits, useGrouping: size >= 1e4 });
}

/** With enough digits to tell it from a value `gap` away, as in a narrow interval far from zero. */
export function formatApart(
  value: number | null | undefined,
  gap: number | null | undefined,
  digits = 4,
): string {
  const needed = value && gap ? Math.ceil(Math.log10(Math.abs(value / gap))) + 1 : 0;
  return formatNumber(value, Math.min(15, Math.max(digits, needed)));
}

export function formatInterval(low: number | null, high: number | null, digits = 4): string {
  if (low === null || high === null) return "—";
  return `${formatApart(low, high - low, digits)} to ${formatApart(high, high - low, digits)}`;
}

/** For r and R², which are shown as 1 only if they are 1. */
export const formatShare = (value: number | null, digits = 4): string =>
  formatApart(value, 2 * (1 - Math.abs(value ?? 0)), digits);

export function formatPValue(value: number | null | undefined, digits = 4): string {
  if (value != null && value < 1e-300) return `< ${scientific(1e-300, 1)}`;
  return formatNumber(value, Math.max(2, digits - (value != null && value < 1e-4 ? 2 : 1)));
}

/** What follows a "p": "= 0.03", or "< 1×10⁻³⁰⁰". */
export const formatPRelation = (
  value: number | null | undefined,
  digits = 4,
  space = " ",
): string => formatPValue(value, digits).replace(/^\d/, `=${space}$&`);

export const formatPercent = (share: number, digits = 3): string =>
  `${formatApart(100 * share, 200 * (1 - share), digits)}%`;

/** The day that holds a moment, given in days since 1970. */
export const formatDay = (days: number): string =>
  dateAt(Math.floor(days)).toJSON()?.replace(/T.*/, "") ?? "—";

export const formatCount = (count: number): string => formatted(count, {});

export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** "a, b and c". Past `most` items, the rest are counted. */
export function listed(items: readonly (string | number)[], most = 8): string {
  const shown = items.slice(0, items.length > most + 1 ? most : undefined).map(String);
  if (shown.length < items.length) shown.push(`${formatCount(items.length - most)} more`);
  return new Intl.ListFormat("en-GB").format(shown);
}

/** "5 kg". A unit that starts with a number multiplies: "1,000 lb", or "2 × 1,000 lb". */
export function withUnit(amount: string, unit: string | undefined): string {
  if (!unit || amount === "0") return amount;
  // The symbol would read as a word: "1 in in height".
  if (unit === "in") return `${amount}\u00a0${amount === "1" ? "inch" : "inches"}`;
  if (!/^\d/.test(unit)) return `${amount}\u00a0${unit}`;
  return amount === "1" ? unit : `${amount}\u00a0×\u00a0${unit}`;
}
