export const polynomial = (y: string, x: string, degree: number, options = ""): string =>
  `${y} ~ poly(${x}, ${degree}${options})`;

/** The degree in a formula that `polynomial` wrote. */
export const degreeOf = (formula: string): number => Number(/, (\d+)/.exec(formula)?.[1]);
