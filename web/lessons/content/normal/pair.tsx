// The pair of variables. A step keeps it as summary statistics, which the explorer can open.
import * as v from "valibot";
import type { ExplorerDocument } from "../../../document/document";
import { type Moments, momentsSchema } from "../../../document/moments";
import { momentsDocument } from "../../../document/typed-moments";
import type { Input, Result } from "../../../engine/core";
import { Dial } from "../../../views/dial";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";

type Query = Input<"bivariateDensity", 0>;

export type Pair = Result<"bivariateDensity"> & { query: Required<Query> };

export const pairDocument = (moments: Partial<Moments>): ExplorerDocument => ({
  ...momentsDocument(),
  moments: v.parse(momentsSchema, { meanX: "0", meanY: "0", sdX: "1", sdY: "1", ...moments }),
});

export function usePair(changes: Query = {}): Pair | undefined {
  const { r, sdY, atX } = useStore().document.value.moments ?? {};
  const query = {
    law: "normal" as const,
    weight: 1,
    correlation: Number(r),
    sd: Number(sdY),
    given: Number(atX),
    ...changes,
  };
  return useAnswer(
    "table",
    async ({ core }) => ({ ...(await core.bivariateDensity(query)), query }),
    Object.values(query),
  ).value;
}

const dials = {
  r: { label: "Correlation, ρ", min: -0.8, max: 0.8, step: 0.05 },
  sdY: { label: "SD of b", min: 0.7, max: 1.3, step: 0.05 },
  atX: { label: "Slice at a", min: -2, max: 2, step: 0.1 },
};

export function PairDial({ of }: { of: keyof typeof dials }) {
  const store = useStore();
  const { moments } = store.document.value;
  if (!moments) return null;
  return (
    <Dial
      {...dials[of]}
      value={Number(moments[of])}
      onChange={(to) => store.preview({ moments: { ...moments, [of]: String(to) } })}
    />
  );
}
