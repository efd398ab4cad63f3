// Numbers as R prints them: a column shares one layout, which gives each its significant digits.

export const rounded = (value: number, decimals: number): number =>
  Number(value.toFixed(Math.min(100, Math.max(0, Math.round(decimals)))));

const scientific = (value: number, decimals: number) =>
  value.toExponential(decimals).replace(/(e.)(\d)$/, "$10$2");

function toOneWidth(texts: string[]): string[] {
  const width = Math.max(...texts.map(({ length }) => length));
  return texts.map((text) => text.padStart(width));
}

/** Fixed or scientific, whichever is narrower. Null is NA. */
export function formatColumn(values: readonly (number | null)[], digits: number): string[] {
  const needs = values.flatMap((value) => {
    if (value === null || !Number.isFinite(value)) return [];
    const [mantissa = "", power] = value.toExponential(digits - 1).split("e");
    const figures = mantissa.replace(/\D|0*$/g, "").length || 1;
    return [{ figures, decimals: figures - 1 - Number(power), power: Number(power), value }];
  });
  const most = (need: (one: (typeof needs)[number]) => number) => Math.max(0, ...needs.map(need));
  const decimals = most((need) => need.decimals);
  const trailing = most((need) => need.figures - 1);
  const fixedWidth =
    most(({ power, value }) => Math.max(1, power + 1) + Number(value < 0)) +
    (decimals && decimals + 1);
  const isFixed = fixedWidth <= most(({ value }) => scientific(value, trailing).length);
  return toOneWidth(
    values.map((value) => {
      if (value === null) return "NA";
      if (!Number.isFinite(value)) return String(value).replace("inity", "");
      return isFixed ? value.toFixed(decimals) : scientific(value, trailing);
    }),
  );
}

export const formatOne = (value: number | null, digits: number): string =>
  formatColumn([value], digits).join();

/** As C's "%g" does, padded to one more character than it has digits. */
export function formatGeneral(value: number | null, digits: number): string {
  if (value === null) return "NaN".padStart(digits + 1);
  const short = Number(value.toPrecision(digits));
  const isFixed = short === 0 || (Math.abs(short) >= 1e-4 && Math.abs(short) < 10 ** digits);
  const text = isFixed ? String(short) : scientific(short, digits - 1).replace(/\.?0*e/, "e");
  return text.padStart(digits + 1);
}

/** Large and small values are laid out apart, and one below the machine's precision is only bounded. */
export function formatPValues(values: readonly (number | null)[], digits: number): string[] {
  const large = digits > 1 ? 1e-4 : 1e-3;
  const sizeOf = (p: number | null) =>
    p === null ? "none" : p >= large ? "large" : p >= Number.EPSILON ? "small" : "bounded";
  const texts = (size: string) =>
    formatColumn(
      values.filter((p) => sizeOf(p) === size),
      digits,
    );
  const columns = { large: texts("large"), small: texts("small") };
  const width = Math.max(columns.large[0]?.length ?? 0, columns.small[0]?.length ?? 0);
  // The bound takes no more room than its neighbours.
  const wanted = Math.max(1, digits - 2);
  const figures = width > 0 && wanted + 6 > width ? Math.max(1, width - 7) : wanted;
  const bound = `<${figures === 1 && width <= 6 ? "" : " "}${formatOne(Number.EPSILON, figures)}`;
  return values.map((p) => {
    const size = sizeOf(p);
    return size === "none" ? "NA" : size === "bounded" ? bound : (columns[size].shift() ?? "");
  });
}
