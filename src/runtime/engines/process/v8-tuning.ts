/** Node 20's V8, whose only optimizer is slow. Later ones have a quick one in between, and other options. */
const ONE_OPTIMIZER = process.versions.v8.startsWith('11.');

/** From this much input on, an attempt is worth optimizing for, and worth a process of its own. */
export const LARGE_INPUT = 1 << 20;

/** What a task process starts with. */
export const V8_OPTIONS: string[] = [
  '--min-semi-space-size=8',
  '--max-semi-space-size=16',
  // The other cores have tasks of their own.
  '--single-threaded-gc',
  ...(ONE_OPTIMIZER
    ? [
        // By default the optimizer would spend longer on a small task than the task takes.
        '--interrupt-budget=1000000',
        // That shortcut is not optimized within `try` or `for…of`, where reducers get their values.
        '--no-omit-default-ctors',
      ]
    : []),
];

/** Lets this process optimize its code early from now on. */
export function optimizeEarly(): void {
  if (ONE_OPTIMIZER) process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=100000');
}
