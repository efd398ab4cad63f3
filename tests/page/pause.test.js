import { expect, test } from "vitest";
import { blobOf } from "../../web/engine/pause";

test("a long text is whole in its Blob, wherever its two-part characters fall", async () => {
  const texts = ["", "a", "ab"].map((start) => start + "🙂".repeat(600_000));
  expect((await (await blobOf(texts)).text()) === texts.join("")).toBe(true);
});
