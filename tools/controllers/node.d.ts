// The two names of Node's that stepper.js uses, for the type check.
declare const process: { stdin: unknown };
declare function require(name: "readline"): {
  createInterface(options: { input: unknown }): { on(event: "line", listener: (line: string) => void): void };
};
