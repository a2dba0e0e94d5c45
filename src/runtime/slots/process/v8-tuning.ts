/** Node 20's V8, whose only optimizer is slow. Later ones have a quick one in between, and other options. */
const ONE_OPTIMIZER = process.versions.v8.startsWith('11.');

/** What a task process starts with. Keep it short: most options make Node compile its own modules anew. */
export const V8_OPTIONS: string[] = [
  // The other cores have tasks of their own. Without it, secondary sort takes 4 to 6% longer.
  '--single-threaded-gc',
  // Node 20's default, which later ones raise. It saves a busy process about 40 MB on Node 26.
  ...(ONE_OPTIMIZER ? [] : ['--max-semi-space-size=16']),
];

/** Sets the options that can wait until a task process has loaded its modules. */
export function tuneForTasks(): void {
  // By default the optimizer spends longer on a small task than the task takes: 80 files of 100 KB take 40% longer.
  setOption('--interrupt-budget=1000000');
  // That shortcut is not optimized within `try` or `for…of`, where reducers get their values: it doubles a `new`.
  setOption('--no-omit-default-ctors');
  // The optimizer would compile each small function by itself just before inlining it, and each inner loop twice.
  // Without these two, a Java job of 30 to 100 MB takes 4% longer.
  setOption('--max-bytecode-size-for-early-opt=0');
  setOption('--no-turbo-loop-peeling');
}

/** Lets this process optimize its code early from now on. */
export function optimizeEarly(): void {
  setOption('--interrupt-budget=100000');
}

function setOption(option: string): void {
  if (ONE_OPTIMIZER) process.getBuiltinModule('node:v8').setFlagsFromString(option);
}
