// Long names and many groups, on a phone, at 200% zoom and on a desktop.
import { afterAll, beforeAll, expect, test } from "vitest";
import { serve } from "./browser.js";
import { crowded } from "./job-data.js";
import { layoutFaults } from "./layout-faults.js";
import { useBrowser } from "./suite.js";

const browser = useBrowser();
const table = crowded();
const [use, area, district, heating, meter, , ...items] = table.split("\n")[0].split(",");
const windows = [
  { width: 360, height: 740 },
  { width: 640, height: 400 },
  { width: 1280, height: 800 },
];

let host;
beforeAll(async () => {
  host = await serve(() => [table, ".csv"], { "access-control-allow-origin": "*" });
});
afterAll(() => host.close());

const slopes = `${use}~${area}*${heating}`;
test.each([
  ["50 groups", `${use}~${district}`, ".picture .plot"],
  ["40 predictors", `${use}~${items.join("+")}`, ".picture .plot"],
  ["odds ratios", `${meter}~${area}+${heating}&method=logistic`, ".roc-plot .plot"],
  ["a joint region", `${slopes}&view=tests&tests.topic=region`, ".test-picture .plot"],
  ["a hypothesis", `${slopes}&view=tests&tests.topic=hypothesis`, ".hypotheses"],
  ["a search", `${slopes}&view=compare&compare.pane=subsets`, ".results"],
  ["a simulation", `${slopes}&view=simulate`, ".results"],
])("no text overlaps or is cut off in %s", async (_, link, ready) => {
  const page = await browser.open(`src=${host.origin}/homes.csv&formula=${link}`);
  await page.locator(ready).first().waitFor();
  for (const size of windows) {
    await page.setViewportSize(size);
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
    await expect.poll(() => layoutFaults(page), { message: `${size.width} px` }).toEqual([]);
  }
});

test("the probe finds text that is laid over other text", async () => {
  const page = await browser.open();
  await page
    .locator(".meaning p")
    .first()
    .evaluate(({ style }) => (style.lineHeight = "0.2"));
  expect((await layoutFaults(page)).join()).toContain("overlap");
});
