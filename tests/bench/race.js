// A side is `{ name, run }`, where `run(times)` does the work that often and gives the milliseconds
// for all of it and the last answer, an array of numbers.

const rounds = 7;
/** Short work is repeated to last this long, since R's clock ticks in milliseconds. */
const leastMilliseconds = 100;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A side that runs in this thread. */
export function sideOf(name, work) {
  const run = async (times) => {
    let answer;
    const start = performance.now();
    for (let i = 0; i < times; i++) answer = await work();
    return { milliseconds: performance.now() - start, answer };
  };
  return { name, run };
}

async function warmUp(side) {
  for (let times = 1; ; times *= 2) {
    const { milliseconds, answer } = await side.run(times);
    if (milliseconds >= leastMilliseconds) return { ...side, times, answer, samples: [] };
  }
}

function checkAgreement(ours, theirs) {
  const close = (value, i) => Math.abs(value - ours.answer[i]) <= 1e-7 * Math.abs(value);
  if (theirs.answer.length === ours.answer.length && theirs.answer.every(close)) return;
  throw new Error(`${theirs.name} gives ${theirs.answer}, and the product ${ours.answer}.`);
}

/** Times the sides in turn, round after round, so that a busy moment hits all alike. */
export async function report({ title, sides }) {
  const runners = [];
  for (const side of sides) runners.push(await warmUp(side));
  const [ours, ...peers] = runners;
  for (const peer of peers) checkAgreement(ours, peer);
  for (let round = 0; round < rounds; round++) {
    for (const { run, times, samples } of runners) {
      globalThis.gc();
      samples.push((await run(times)).milliseconds / times);
    }
  }
  const cells = runners.map(({ name, samples }) => {
    const time = median(samples);
    const ratio = samples === ours.samples ? "" : ` (${(time / median(ours.samples)).toFixed(1)}×)`;
    return `${name} ${Number(time.toPrecision(3))}${ratio}`.padEnd(26);
  });
  console.log(`  ${title.padEnd(38)}${cells.join("").trimEnd()}`);
}
