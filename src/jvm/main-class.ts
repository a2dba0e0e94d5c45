/** A program's class files by their paths, such as `com/example/Driver.class`. */
export type ClassFiles = Map<string, () => Buffer>;

/** A class file's constants are each a length and the text. */
const MAIN_CONSTANTS = ['\x00\x04main', '\x00\x16([Ljava/lang/String;)V'];

/**
 * The class to run: the one that is `wanted`, whose package may be left out, or the only one with a `main`. It must be
 * the program's own, since two programs that both ran a library's class would always agree.
 */
export function mainClassOf(label: string, files: ClassFiles, wanted: string | undefined): string {
  const classes = new Map([...files].map(([path, read]) => [path.replace(/\.class$/, '').replaceAll('/', '.'), read]));
  if (wanted && classes.has(wanted)) return wanted;
  const mains = [...classes]
    .filter(([, read]) => MAIN_CONSTANTS.every((constant) => read().includes(constant)))
    .map(([name]) => name)
    .sort();
  const found = wanted
    ? [...classes.keys()].filter((name) => `.${name.replaceAll('$', '.')}`.endsWith(`.${wanted}`))
    : mains;
  if (found.length === 1) return found[0];
  const choice = mains.length > 0 ? `Give --main with one of: ${mains.join(', ')}` : 'None of its classes has a main.';
  if (!wanted) throw new Error(`${label} has ${mains.length > 0 ? 'several drivers' : 'no driver'}. ${choice}`);
  throw new Error(`${label} has ${found.length > 0 ? 'more than one' : 'no'} class ${wanted}. ${choice}`);
}
