// The options that each method takes. The list is fixed, so the engine is asked for it once.
import type { Fitting, Method } from "../../document/fitting";
import type { Ask } from "../../engine/client";
import type { Result } from "../../engine/core";
import { useAnswer } from "../use-answer";

type Listings = Result<"methods">;

let known: Listings | undefined;

export async function listingsOf({ table }: Ask): Promise<Listings> {
  known ??= await table.methods();
  return known;
}

export function useListings(): Listings {
  useAnswer(known ? undefined : "table", listingsOf);
  return known ?? [];
}

export const optionsOf = (method: Method, listings: Listings): string[] =>
  listings.find((listing) => listing.method === method)?.options ?? [];

/** With only the options that the method takes. */
export function withMethod(fitting: Fitting, method: Method, listings: Listings): Fitting {
  const taken = optionsOf(method, listings);
  return {
    ...Object.fromEntries(Object.entries(fitting).filter(([option]) => taken.includes(option))),
    method,
  };
}
