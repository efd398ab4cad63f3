// A side is `{ name, run }`, where `run(times)` does the work that often and gives the milliseconds
// for all of it and the last answer, an array of numbers, and perhaps a `note` to print. A side that
// `runsSingly` is never asked to repeat its work, and one that `runsOnce` has a single turn.

const mostRounds = 5;
/** Short work is repeated to last this long, since webR's clock ticks in milliseconds. */
const leastMilliseconds = 40;
/** A side leaves the rounds when it has had this long. */
const budgetMilliseconds = 600;
/** A first run loads and compiles, so it stands as a side's time only beyond this. */
const longestWarmUp = 1500;

const median = (values) => values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];

/** Milliseconds by the wall's clock, or of this process's work. */
export function now({ cpu }) {
  const { user, system } = process.cpuUsage();
  return cpu ? (user + system) / 1000 : performance.now();
}

/** A side that runs in JavaScript. */
export function sideOf(name, work) {
  const run = async (times, options) => {
    let answer;
    const start = now(options);
    for (let i = 0; i < times; i++) answer = await work();
    return { milliseconds: now(options) - start, answer };
  };
  return { name, run };
}

/** Thrown by a peer that cannot take part. `atLeast` is how long it ran before it was stopped. */
export class Absence extends Error {
  constructor(reason, atLeast) {
    super(reason);
    this.atLeast = atLeast;
  }
}

async function turn(runner) {
  const { last = leastMilliseconds, runsSingly } = runner;
  const times = runsSingly ? 1 : Math.ceil(leastMilliseconds / Math.max(last, 0.02));
  try {
    const { milliseconds, answer = [], note } = await runner.run(times);
    const isWarmUp = runner.last === undefined && milliseconds < longestWarmUp && !runner.runsOnce;
    Object.assign(runner, { last: milliseconds / times, answer: Array.from(answer), note });
    if (isWarmUp) return;
    runner.samples.push(runner.last);
    runner.spent += milliseconds;
  } catch (error) {
    if (!(error instanceof Absence)) throw error;
    Object.assign(runner, { absent: error.message, atLeast: error.atLeast });
  }
}

function disagreement(ours, { name, answer, absent }, relative) {
  if (absent) return undefined;
  if (answer.length !== ours.length) {
    return `${name} gives ${answer.length} numbers, and the product ${ours.length}.`;
  }
  const agrees = (value, i) =>
    Object.is(value, ours[i]) || Math.abs(value - ours[i]) <= relative * Math.abs(value);
  const i = answer.findIndex((value, k) => !agrees(value, k));
  return i < 0 ? undefined : `At ${i}, ${name} gives ${answer[i]}, and the product ${ours[i]}.`;
}

/** Times the sides in turn, round after round, so that a busy moment hits all alike. */
export async function measure(sides, tolerance = { relative: 1e-7 }) {
  const runners = sides.map((side) => ({ ...side, samples: [], spent: 0 }));
  const [ours, ...peers] = runners;
  for (const runner of runners) await turn(runner);
  const failure = peers
    .map((peer) => disagreement(ours.answer, peer, tolerance.relative))
    .find(Boolean);
  for (let round = 0; round < mostRounds; round++) {
    for (const runner of runners) {
      const { absent, runsOnce, spent } = runner;
      if (!absent && !runsOnce && spent < budgetMilliseconds) await turn(runner);
    }
  }
  const milliseconds = median(ours.samples);
  const timeOf = ({ name, samples, absent, atLeast }) => {
    const time = absent ? atLeast : median(samples);
    return { name, absent, milliseconds: time, ratio: time && time / milliseconds };
  };
  return { milliseconds, peers: peers.map(timeOf), note: ours.note, failure };
}
