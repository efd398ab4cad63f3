import { useMemo } from "preact/hooks";
import type { Request } from "../../engine/request";

/** The request with these changes. It stays the same object until what it asks for changes. */
export function useVariant(request: Request, changes: Partial<Request>): Request {
  const variant = { ...request, ...changes };
  const { source, simulation, edits, arrangement = {}, formula, options } = variant;
  return useMemo(
    () => variant,
    [source, simulation, edits, ...Object.values(arrangement), formula, JSON.stringify(options)],
  );
}
