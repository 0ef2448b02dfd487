// Runs voxstep and its peers by turns, and prints each figure's best with its ratio and target.
// Usage: node compare.js BUILD_DIR SCENARIO
"use strict";

const { execFileSync } = require("child_process");

const [build, scenario] = process.argv.slice(2);
const work = `${build}/peers/work.json`;
const rounds = 5;

/** @type {(program: string, ...words: string[]) => any} */
const jsonFrom = (program, ...words) =>
  JSON.parse(execFileSync(program, words, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
    env: { ...process.env, VOXSTEP_BENCH_SCENARIO: scenario, VOXSTEP_BENCH_EXPORT: work },
  }));

/** @type {Record<string, number>} Nanoseconds for each item. */
const best = {};
/** @type {(name: string, nanoseconds: number) => void} */
const note = (name, nanoseconds) => void (best[name] = Math.min(best[name] ?? Infinity, nanoseconds));

/** @type {(name: string, ...words: string[]) => void} */
function timeProcess(name, ...words) {
  const start = performance.now();
  const { ticks } = jsonFrom(`${build}/voxstep`, "run", "--json", ...words);
  note(name, ((performance.now() - start) * 1e6) / (name === "small" ? 1 : ticks));
}

const presets = ["walker", "standard", "inertial", "jetpack"];
for (let round = 1; round <= rounds; round++) {
  console.error(`round ${round} of ${rounds}`);
  const { benchmarks } = jsonFrom(`${build}/tools/benchmarks`, "--benchmark_format=json");
  const peers = jsonFrom(process.execPath, `${build}/peers/bundle.js`, work);
  for (const name of ["tick", "ray5", "ray100"]) note(`peer ${name}`, peers[name]);
  for (const { name, items_per_second: rate, hits, error_message: error } of benchmarks) {
    if (error) throw new Error(`${name}: ${error}`);
    if (hits !== undefined && hits !== peers[name.replace("rays/", "hits")]) throw new Error(`${name}: the peer hits other rays`);
    note(name.replace(/\/(real_time|min_time:[\d.]+)/g, ""), 1e9 / rate);
  }
  // As many tries as the peer has warm passes.
  for (const preset of [...presets, ...presets]) timeProcess(preset, scenario, "--set", `preset=${preset}`);
  for (let left = 10; left > 0; left--) timeProcess("small", "scenarios/mechanics/jump.json");
}

/** @type {(nanoseconds: number) => string} */
const time = (nanoseconds) =>
  nanoseconds < 1e4 ? `${nanoseconds.toFixed(nanoseconds < 20 ? 1 : 0)} ns` : `${Number((nanoseconds / 1e6).toPrecision(2))} ms`;
/** @type {(what: string, ours: string, theirs: string, target: string) => void} */
const ratio = (what, ours, theirs, target) =>
  console.log(`| ${what} | ${time(best[ours])} | ${time(best[theirs])} | ${(best[theirs] / best[ours]).toFixed(2)} | ${target} |`);
/** @type {(what: string, ours: string, target: string) => void} */
const alone = (what, ours, target) => console.log(`| ${what} | ${time(best[ours])} | | | ${target} |`);

console.log("| work | voxstep | against | ratio | target |\n|---|---|---|---|---|");
for (const preset of presets) ratio(`a tick, \`${preset}\`, against voxel-physics-engine`, preset, "peer tick", preset === "walker" ? "10" : "6");
for (const reach of [5, 100]) ratio(`a ray of reach ${reach}, against fast-voxel-raycast`, `rays/${reach}`, `peer ray${reach}`, "3");
ratio("culling a chunk, against eight corners", "culling/256", "eight_corners", "5");
for (const [what, name] of [["a checked tick of `fuzz`", "fuzz"], ["a run of `sweep`", "sweep"], ["a variant of `test`", "suite"]]) {
  ratio(`${what} on two cores, against one`, `${name}/2`, `${name}/1`, "1.8");
}
ratio("culling in a world 16 times as large, against the usual", "culling/1024", "culling/256", "about 1");
ratio("a tick in a world 16 times as large, against the usual", "ticks/1024", "ticks/256", "about 1");
alone("a checked tick of `fuzz` on one core", "fuzz/1", "1000 ns");
alone("a checked tick of a C++ controller in process, on one core", "linked", "2000 ns");
alone("a row of the trajectory", "trajectory", "2000 ns");
alone("a small scenario, from start to exit", "small", "10 ms");
alone("loading a solid 1024 x 64 x 1024 fill", "solid_fill", "200 ms");
alone("reading a schematic of 256 x 256 x 256", "schematic", "1000 ms");
console.log(`| a sweep of 10,000 runs of 300 ticks on two cores | ${time(best["sweep/2"] * 1e4)} | | | 1000 ms |`);
