// The few names of Node's that the scripts here use, for the type check.
declare const process: { stdin: unknown; argv: string[]; execPath: string; env: Record<string, string> };
declare function require(name: string): any;
declare module "readline" {
  function createInterface(options: { input: unknown }): { on(event: "line", listener: (line: string) => void): void };
}
declare module "fs" {
  function readFileSync(path: string, encoding: "utf8"): string;
  function existsSync(path: string): boolean;
  function mkdirSync(path: string): void;
  function rmSync(path: string, options: object): void;
  function writeFileSync(path: string, text: string): void;
}
declare module "child_process" {
  function spawnSync(program: string, words: string[], options: object): { status: number; stdout: string; stderr: string };
}
declare module "voxel-physics-engine";
declare module "aabb-3d";
declare module "prismarine-block";
declare module "prismarine-physics";
declare module "minecraft-data";
declare module "minecraft-data/*";
declare module "vec3";
declare module "fast-voxel-raycast";
