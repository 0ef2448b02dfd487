// Writes the tables of Minecraft blocks into a folder, from the npm package minecraft-data.
// Usage: node generate.js FOLDER
"use strict";

const fs = require("fs");

/** @typedef {{name: string, type: string, values?: string[]}} Property */
/** @typedef {{id: number, name: string, states: Property[], minStateId: number, defaultState: number}} Block */
/** @typedef {{blocks: Record<string, number | number[]>, shapes: Record<string, number[][]>}} Shapes */

const gameVersion = "1.21.11";
const credit =
  `# From minecraft-data ${require("minecraft-data/package.json").version}, by the PrismarineJS ` +
  "contributors; MIT, see ../LICENSE.txt.\n# Written by tools/minecraft-data. Do not edit.\n";

/** @param {string} path */
const data = (path) => require(`minecraft-data/minecraft-data/data/pc/${path}.json`);

/** @type {Block[]} */
const blocks = data(`${gameVersion}/blocks`);
/** @type {Shapes} */
const collision = data(`${gameVersion}/blockCollisionShapes`);

/** @param {Property} property */
const valuesOf = (property) => (property.type === "bool" ? ["true", "false"] : property.values ?? []);

/**
 * Each state as the indices of its values, in the game's order: the last property runs fastest.
 * @param {Block} block
 */
const statesOf = (block) =>
  block.states.reduce(
    (states, property) => states.flatMap((state) => valuesOf(property).map((_, at) => [...state, at])),
    /** @type {number[][]} */ ([[]]));

/**
 * A state's boxes, in 32nds of a cell.
 * @param {Block} block
 * @param {number} index
 */
function boxesOf(block, index) {
  const ids = collision.blocks[block.name];
  const boxes = collision.shapes[Array.isArray(ids) ? ids[index] : ids].map((box) => box.map((side) => side * 32));
  if (!boxes.flat().every(Number.isInteger)) {
    throw new Error(`${block.name} has a side that is no whole number of 32nds`);
  }
  return boxes.map((box) => box.join(",")).join(" ");
}

/**
 * Whether changing that property alone ever changes the shape.
 * @param {Block} block
 * @param {number} place
 */
function shapes(block, place) {
  /** @type {Map<string, string>} */
  const seen = new Map();
  return statesOf(block).some((state, index) => {
    const others = state.filter((_, at) => at !== place).join();
    const before = seen.get(others) ?? boxesOf(block, index);
    seen.set(others, before);
    return before !== boxesOf(block, index);
  });
}

/** @type {string[]} */
const shapeRows = [];

/** @param {Block} block */
function describe(block) {
  const states = statesOf(block);
  const usual = states[block.defaultState - block.minStateId];
  const shaping = block.states.map((_, place) => shapes(block, place));
  const properties = block.states.map((property, place) => {
    const values = valuesOf(property).map((value, at) => (at === usual[place] ? "*" : "") + value);
    return `${shaping[place] ? "!" : ""}${property.name}=${values.join(",")}`;
  });
  const rows = states.flatMap((state, index) => {
    if (state.some((at, place) => at > 0 && !shaping[place])) {
      return [];
    }
    const boxes = boxesOf(block, index);
    return [shapeRows.includes(boxes) ? shapeRows.indexOf(boxes) : shapeRows.push(boxes) - 1];
  });
  return `${properties.join(" ")}|${rows.join(" ")}`;
}

function blockTable() {
  /** @type {Map<string, string[]>} */
  const alike = new Map();
  for (const block of blocks) {
    const description = describe(block);
    alike.set(description, [...(alike.get(description) ?? []), block.name]);
  }
  return [...alike].map(([description, names]) => `${names.join(" ")}|${description}`);
}

/**
 * The properties that shape no block and tell no halves apart are left out, for size.
 * @param {string} state
 */
function shortened(state) {
  const [name, ...properties] = state.replace("minecraft:", "").split(/[[,\]]/);
  const kept = properties.filter((it) => /^(facing|half|type|open|hinge|layers|level|part|bites|eye|age|extended|short|north|south|east|west|up)=/.test(it) && !it.endsWith("=false"));
  return kept.length > 0 ? `${name}[${kept.join(",")}]` : name;
}

function oldTable() {
  /** @type {Record<string, string>} */
  const states = data("common/legacy").blocks;
  /** @type {Block[]} */
  const flattened = data("1.13/blocks");
  return /** @type {Block[]} */ (data("1.12/blocks")).map(({ id, name }) => {
    const later = flattened.find((block) => block.name === name);
    const row = Array.from({ length: 16 }, (_, value) => shortened(states[`${id}:${value}`] ?? "-"));
    const properties = later?.states.map((property) => property.name).join(" ") ?? "-";
    return `${id}|${name}|${properties}|${row.join(" ").replace(/( -)+$/, "")}`;
  });
}

/** FNV-1a of every state's name and boxes, taken from the package and not from the tables. */
function checksum() {
  let sum = 0x811c9dc5;
  for (const block of [...blocks].sort((a, b) => (a.name < b.name ? -1 : 1))) {
    statesOf(block).forEach((state, index) => {
      const values = block.states.map((property, place) => `${property.name}=${valuesOf(property)[state[place]]},`);
      for (const letter of `${block.name}[${values.join("")}]${boxesOf(block, index)};`) {
        sum = Math.imul(sum ^ letter.charCodeAt(0), 0x01000193) >>> 0;
      }
    });
  }
  return sum;
}

/**
 * @param {string} name
 * @param {string} legend
 * @param {string[]} rows
 */
function write(name, legend, rows) {
  fs.writeFileSync(`${process.argv[2]}/${name}.txt`, `${credit}# ${legend}\n${rows.join("\n")}\n`);
}

write("block_table",
      `Java ${gameVersion}: names | properties (! shapes it, * is the default) | shapes, the last ! fastest`,
      blockTable());
write("shape_table", "A shape's number | its boxes, as x0,y0,z0,x1,y1,z1 in 32nds of a cell",
      shapeRows.map((boxes, row) => `${row}|${boxes}`));
write("old_block_table",
      "Java 1.12: id | name | the properties of that name in 1.13, or - | the state for each data value",
      oldTable());
console.log(`tests/formats/minecraft_blocks_test.cpp must expect the checksum ${checksum()}.`);
