/** A true model in which x and y are in standard units, and have the correlation `r`. */
export const correlated = (r: number) => ({
  intercept: 0,
  slopes: [r],
  means: [0],
  spreads: [1],
  sd: Math.sqrt(1 - r * r),
});
