// Runs voxstep and its peers by turns, and prints each figure's best with its ratio.
// Usage: node compare.js BUILD_DIR SCENARIO SLABS_SCENARIO [MAP]
"use strict";

const { spawnSync } = require("child_process");
const fs = require("fs");

const [build, scenario, slabs, map] = process.argv.slice(2);
const work = `${build}/peers/work`;
const rounds = 5;
fs.rmSync(work, { recursive: true, force: true });
fs.mkdirSync(work);

/** @type {(program: string, ...words: string[]) => any} A search that finds no way exits with 1. */
function jsonFrom(program, ...words) {
  const env = { ...process.env, VOXSTEP_BENCH_SCENARIO: scenario, VOXSTEP_BENCH_EXPORT: work, VOXSTEP_BENCH_MAP: map };
  const { status, stdout, stderr } = spawnSync(program, words, { encoding: "utf8", env, maxBuffer: Infinity });
  if (status !== 0 && !(status === 1 && words[0] === "solve")) throw new Error(`${program} ${words.join(" ")}: ${stderr}`);
  return JSON.parse(stdout);
}

/** @type {Record<string, number>} Nanoseconds for each item. */
const best = {};
/** @type {(name: string, nanoseconds: number) => void} */
const note = (name, nanoseconds) => void (best[name] = Math.min(best[name] ?? Infinity, nanoseconds));

/** @type {(name: string, ...words: string[]) => void} It notes the whole time, and that of a tick. */
function timeProcess(name, ...words) {
  const start = performance.now();
  const { ticks } = jsonFrom(`${build}/voxstep`, ...words, "--json");
  const nanoseconds = (performance.now() - start) * 1e6;
  note(`whole ${name}`, nanoseconds);
  note(name, nanoseconds / ticks);
}

const presets = ["walker", "standard", "inertial", "jetpack"];
const searches = { solve: ["--goal", "0,300,0"], reach: [] };
for (let round = 1; round <= rounds; round++) {
  console.error(`round ${round} of ${rounds}`);
  const { benchmarks } = jsonFrom(`${build}/tools/benchmarks`, "--benchmark_format=json");
  const peers = jsonFrom(process.execPath, `${build}/peers/bundle.js`, work);
  for (const [name, nanoseconds] of Object.entries(peers)) note(`peer ${name}`, nanoseconds);
  for (const { name, items_per_second: rate, hits, error_message: error } of benchmarks) {
    if (error) throw new Error(`${name}: ${error}`);
    if (hits !== undefined && hits !== peers[name.replace("rays/", "hits")]) throw new Error(`${name}: the peer hits other rays`);
    note(name.replace(/\/(real_time|process_time|iterations:\d+|min_time:[\d.]+)/g, ""), 1e9 / rate);
  }
  // As many tries as the peer has warm passes.
  for (let left = 2; left > 0; left--) {
    for (const preset of presets) timeProcess(preset, "run", scenario, "--set", `preset=${preset}`);
    timeProcess("slabs", "run", slabs);
    timeProcess("cells", "run", scenario, "--set", "preset=standard", "--set", "world.cell_size=1.1", "--set", "player.position=0.5,19,0.5");
  }
  for (let left = 10; left > 0; left--) timeProcess("small", "run", "scenarios/mechanics/jump.json");
  for (const [command, words] of map ? Object.entries(searches) : []) {
    for (const jobs of ["1", "2"]) timeProcess(`${command}/${jobs}`, command, map, "--doors", "open", "--jobs", jobs, ...words);
  }
}

/** @type {(nanoseconds: number) => string} */
const time = (nanoseconds) =>
  nanoseconds < 1e5 ? `${nanoseconds.toFixed(nanoseconds < 20 ? 1 : 0)} ns` : `${Number((nanoseconds / 1e6).toPrecision(2))} ms`;
/** @type {(what: string, first: string, second: string, ratio: number) => void} */
const row = (what, first, second, ratio) => console.log(`| ${what} | ${time(best[first])} | ${time(best[second])} | ${ratio.toFixed(2)} |`);
/** @type {(what: string, ours: string, theirs: string) => void} */
const faster = (what, ours, theirs) => row(what, ours, theirs, best[theirs] / best[ours]);
/** @type {(what: string, hard: string, usual: string) => void} */
const slower = (what, hard, usual) => row(what, hard, usual, best[hard] / best[usual]);
/** @type {(what: string, nanoseconds: number) => void} */
const alone = (what, nanoseconds) => console.log(`| ${what} | ${time(nanoseconds)} |`);

console.log("| work | voxstep | against | times as fast |\n|---|---|---|---|");
for (const preset of presets) faster(`a tick, \`${preset}\`, against voxel-physics-engine`, preset, "peer tick");
for (const [where, name] of [["on the hills", "minecraft_hills"], ...(map ? [["in the map", "minecraft_map"]] : [])]) {
  faster(`a tick, \`minecraft\`, ${where}, against prismarine-physics`, name, `peer ${name}`);
  faster("the same, with bare blocks for the peer", name, `peer ${name} bare`);
}
for (const reach of [5, 100]) faster(`a ray of reach ${reach}, against fast-voxel-raycast`, `rays/${reach}`, `peer ray${reach}`);
faster("culling a chunk, against eight corners", "culling/256", "eight_corners");
for (const [what, name] of [["a checked tick of `fuzz`", "fuzz"], ["a run of `sweep`", "sweep"], ["a variant of `test`", "suite"]]) {
  faster(`${what} on two cores, against one`, `${name}/2`, `${name}/1`);
}
for (const command of map ? Object.keys(searches) : []) {
  faster(`\`${command}\` in the map on two cores, against one`, `whole ${command}/2`, `whole ${command}/1`);
}

console.log("\n| work | it takes | the usual | times as long |\n|---|---|---|---|");
slower("a tick among slabs, stairs and fences, against `standard` on the hills", "slabs", "standard");
slower("a tick at `cell_size` 1.1, against the same", "cells", "standard");
slower("a checked tick of `fuzz`, against the same", "fuzz/1", "standard");
slower("a tick in a world 16 times as large", "ticks/1024", "ticks/256");
slower("culling in a world 16 times as large", "culling/1024", "culling/256");

console.log("\n| work | it takes |\n|---|---|");
alone("a checked tick of a C++ controller in process, on one core", best.linked);
alone(`a checked tick through a controller's pipe, in voxstep's own CPU time (${Math.round(1e6 / best.piped)},000 a second)`, best.piped);
alone("a row of the trajectory", best.trajectory);
alone("a small scenario, from start to exit", best["whole small"]);
alone("loading a solid 1024 x 64 x 1024 fill", best.solid_fill);
alone("reading a schematic of 256 x 256 x 256", best.schematic);
alone("a sweep of 10,000 runs of 300 ticks on two cores", best["sweep/2"] * 1e4);
