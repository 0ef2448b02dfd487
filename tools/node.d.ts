// The few names of Node's that the scripts here use, for the type check.
declare const process: { stdin: unknown; argv: string[]; execPath: string; env: Record<string, string> };
declare function require(name: "readline"): {
  createInterface(options: { input: unknown }): { on(event: "line", listener: (line: string) => void): void };
};
declare function require(name: "fs"): { readFileSync(path: string, encoding: "utf8"): string };
declare function require(name: "child_process"): {
  execFileSync(program: string, words: string[], options: object): string;
};
declare function require(name: "voxel-physics-engine" | "aabb-3d" | "fast-voxel-raycast"): any;
