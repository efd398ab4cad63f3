/** `Promise.all` for named values. Calls that are made together reach the worker in one message. */
export async function allOf<Named extends object>(named: Named) {
  const values = await Promise.all(Object.values(named));
  return Object.fromEntries(Object.keys(named).map((name, i) => [name, values[i]])) as {
    [Name in keyof Named]: Awaited<Named[Name]>;
  };
}
