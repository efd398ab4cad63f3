// Drives a walk. The modules in page/ choose and check each step, and this gives it a real mouse.
import { readdir } from "node:fs/promises";
import { join } from "node:path";

const trailLength = 12;

async function openWalker(browser, seed) {
  const page = await (await browser.newContext({ acceptDownloads: false })).newPage();
  await page.addInitScript({ path: join(import.meta.dirname, "page/count-calls.js") });
  await page.route("**/walk/*", (route) =>
    route.fulfill({
      path: join(import.meta.dirname, "page", route.request().url().split("/").pop()),
    }),
  );
  await page.goto(browser.address);
  await page.locator(".result[aria-busy=false]").waitFor();
  const files = await readdir(join(import.meta.dirname, "../../dist/site/assets"));
  const scripts = JSON.stringify(files.filter((file) => file.endsWith(".js")));
  const walker = await page.evaluateHandle(
    `import("./walk/walker.js").then(({ startWalker }) => startWalker(${seed}, ${scripts}))`,
  );
  await page.unrouteAll();
  return { page, walker };
}

async function perform({ mouse, keyboard }, { from, to, keys = [], text }) {
  if (from) {
    await mouse.move(...from);
    await mouse.down();
    if (to) await mouse.move(...to, { steps: 2 });
    await mouse.up();
  }
  if (text) await keyboard.type(text);
  for (const key of keys) await keyboard.press(key);
}

/** Each different fault, with the steps that led to it and the document as it then stood. */
export async function walk(browser, seed, steps) {
  const { page, walker } = await openWalker(browser, seed);
  const trail = [];
  const faults = new Map();
  for (let step = 1; step <= steps; step++) {
    const move = await walker.evaluate((inPage) => inPage.step());
    trail.push(`${step}. ${move.says}`);
    await perform(page, move);
    // The next step then meets work that is under way, so the seed no longer fixes the path.
    if (process.env.WALK_HURRIED && step % 3 !== 0) continue;
    const found = await walker.evaluate((inPage) => inPage.check());
    found.push(...browser.errors.splice(0));
    for (const fault of found) {
      const kind = fault.replace(/[-−\d.,]+/g, "").slice(0, 80);
      if (faults.has(kind)) continue;
      const settings = await walker.evaluate((inPage) => inPage.settings());
      const lines = [
        `Seed ${seed}, step ${step}: ${fault}`,
        ...trail.slice(-trailLength),
        settings,
      ];
      faults.set(kind, lines.join("\n    "));
      console.log(faults.get(kind));
    }
  }
  const { comparisons, controls } = await walker.evaluate((inPage) => inPage.counts());
  console.log(`Seed ${seed}: ${steps} steps, ${controls} controls, ${comparisons} fresh fits`);
  return { faults: [...faults.values()], comparisons };
}
