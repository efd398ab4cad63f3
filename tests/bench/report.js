// The benchmark's results as text: a line for each race, and the rankings that close the run.

const listed = 12;
/** Growth below this many milliseconds is mostly that of the processor's caches. */
const leastGrown = 50;
const worstExponent = 1.15;

const figure = (value) => Number(value.toPrecision(value < 10 ? 2 : 3)).toLocaleString("en");
const nameOf = ({ title, rows }) => (rows ? `${title}, ${rows.toLocaleString("en")} rows` : title);
const isPooled = ({ pooled, rows }) => pooled && rows >= 10_000;

function peerCell({ name, absent, milliseconds, ratio }) {
  if (!ratio) return `${name}: ${absent ?? "no time"}`;
  return `${name} ${absent ? "over " : ""}${figure(milliseconds)} (${figure(ratio)}×)`;
}

/** Each of a race's targets that could be judged. */
function verdicts(result) {
  const { ms, megabytes, ...ratios } = { ...(isPooled(result) && { webR: 1 }), ...result.target };
  const all = (result.peers ?? [])
    .filter(({ name, ratio }) => ratio && name in ratios)
    .map(({ name, ratio }) => ({ text: `${ratios[name]}× ${name}`, met: ratio >= ratios[name] }));
  if (ms) all.push({ text: `${ms} ms`, met: result.milliseconds <= ms });
  if (megabytes) all.push({ text: `${megabytes} MB`, met: result.bytes <= megabytes * 1e6 });
  return all;
}

export function lineOf(result) {
  const { milliseconds, bytes, peers = [], note, failure } = result;
  const cells = [
    nameOf(result).padEnd(54),
    (milliseconds === undefined ? "" : figure(milliseconds)).padStart(7),
    (bytes ? `${Math.round(bytes / 1e6)} MB` : "").padStart(8),
    ...peers.map((peer) => ` ${peerCell(peer)}`.padEnd(26)),
    ...verdicts(result).map(({ text, met }) => `[${text}: ${met ? "met" : "MISSED"}]`),
    note ?? "",
    failure ? `FAILED. ${failure}` : "",
  ];
  return `  ${cells.join(" ").trimEnd()}`;
}

/** The power of the rows by which a race's time grew from its next smaller size. */
function exponentOf(result, results) {
  const { job, title, rows, milliseconds } = result;
  const smaller = results.findLast((r) => r.job === job && r.title === title && r.rows < rows);
  if (!smaller || milliseconds < leastGrown) return 0;
  return Math.log(milliseconds / smaller.milliseconds) / Math.log(rows / smaller.rows);
}

function pooledMean(results) {
  const ratios = results
    .filter(isPooled)
    .flatMap(({ peers }) => peers.find(({ name }) => name === "native R")?.ratio ?? []);
  if (ratios.length === 0) return "";
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  return `\nMethods at 10,000 rows or more, over ${ratios.length} races: a geometric mean of ${figure(mean)}× native R [2×: ${mean >= 2 ? "met" : "MISSED"}]`;
}

export function ranking(results) {
  const timed = results.filter(({ milliseconds }) => milliseconds !== undefined);
  const section = (heading, entries) => {
    const lines = entries.map(([result, text]) => `  ${result.job}: ${nameOf(result)}: ${text}\n`);
    return lines.length > 0 ? `\n${heading}\n${lines.join("")}` : "";
  };
  const worst = (entries) => entries.toSorted((a, b) => b[2] - a[2]).slice(0, listed);
  const ratios = timed.flatMap((r) =>
    r.peers.filter(({ ratio }) => ratio).map((peer) => [r, peerCell(peer), -peer.ratio]),
  );
  const waits = timed.map((r) => [r, `${figure(r.milliseconds)} ms`, r.milliseconds]);
  const growth = timed
    .map((r) => [r, exponentOf(r, timed)])
    .filter(([, exponent]) => exponent > worstExponent)
    .map(([r, exponent]) => [r, `as rows^${exponent.toFixed(2)}`, exponent]);
  const missed = timed.flatMap((r) => verdicts(r).flatMap((v) => (v.met ? [] : [[r, v.text]])));
  const failed = results.filter(({ failure }) => failure).map((r) => [r, r.failure]);
  return [
    section("Worst ratios", worst(ratios)),
    section("Longest waits", worst(waits)),
    section("Growth worse than linear", worst(growth)),
    section("Missed targets", missed),
    section("Failures", failed),
    pooledMean(timed),
  ].join("");
}
