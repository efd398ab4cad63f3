import { expect, test } from "vitest";
import { expectText, useBrowser } from "./suite.js";

const browser = useBrowser();

test("a view lets go of the models that it has shown", async () => {
  const page = await browser.open("example=galton");
  const session = await page.context().newCDPSession(page);
  async function arrayBytesAfter(from, to) {
    for (let shift = from; shift < to; shift++) {
      await page.locator("#formula").fill(`I(child + ${shift}) ~ parent`);
      await expectText(page, ".fitted-equation", `child + ${shift} =`);
    }
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Runtime.getHeapUsage")).backingStorageSize;
  }
  const before = await arrayBytesAfter(1, 5);
  // Each model's 928 rows take some 90 kB.
  expect((await arrayBytesAfter(5, 17)) - before).toBeLessThan(300_000);
});
