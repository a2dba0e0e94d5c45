import { type Face, CALLBACKS as PAIRS } from '../../api-map/callbacks.js';
import { type AnyClass, isBuiltIn } from '../../java-base/classes.js';

// A default hides a callback with the wrong name, and the job would run with the wrong result. A method counts as
// meant for a callback if it resembles one that the class lacks, and no code of the class mentions it.

const newNames = (face: Face): string[] => Object.entries(PAIRS[face]).map(([old, { becomes }]) => becomes ?? old);

/** The callbacks of each kind of component, by its Hadoop type. The porter names methods by this table too. */
export const CALLBACKS = {
  'mapred.Mapper': Object.keys(PAIRS.Mapper),
  'mapred.MapRunnable': ['configure'],
  'mapred.Reducer': Object.keys(PAIRS.Reducer),
  'mapred.Partitioner': ['getPartition', 'configure'],
  'mapred.InputFormat': ['isSplitable', 'getSplits', 'listStatus'],
  'mapreduce.Mapper': newNames('Mapper'),
  'mapreduce.Reducer': newNames('Reducer'),
  'mapreduce.Partitioner': ['getPartition'],
  'mapreduce.InputFormat': ['isSplitable', 'getSplits', 'listStatus'],
  'io.RawComparator': ['compare', 'compareRaw'],
};

/** A name that is used as a member or in a string, and not just given a value. */
const MENTION = /(?:\.|(?<!this, ?)["'`])([\w$]+)\b(?!\s*=[^=])/g;

/** What other frameworks, and the other API, call each callback. */
const SYNONYMS: Record<string, RegExp> = {
  map: /^(do|on|my)?map(per|ping)?(fn|func|function|record|line)?$/,
  reduce: /^(do|on|my)?(reduc(e|er|ing)|combiner?)(fn|func|function|values)?$/,
  setup: /^(onsetup|setupcontext)$/,
  cleanup: /^(oncleanup|teardown)$/,
  configure: /^setup$/,
  close: /^(cleanup|teardown)$/,
  compare: /^(compareto|comparator|comparekeys)$/,
};

/** Names that a helper may have too, so that it takes a parameter of a callback's to tell. */
const VAGUE_SYNONYMS: Record<string, RegExp> = {
  setup: /^(init|initiali[sz]e|start|open|prepare)$/,
  cleanup: /^(finish|finali[sz]e|end|done|dispose)$/,
};

/** Refuses a class with a method that is meant as one of its callbacks and would never run. */
export function refuseUncalledMethods(cls: AnyClass, kind: keyof typeof CALLBACKS): void {
  const callbacks = CALLBACKS[kind];
  const lineage = usersLineage(cls);
  if (lineage.length === 0) return;
  const code = lineage.join('\n');
  const methods = new Map([...lineage.toReversed().flatMap(methodsOf), ...fieldFunctionsIn(code)]);
  const source = [code, ...methods.values()].join('\n');
  const refuse = (name: string, cure: string): never => {
    throw new TypeError(`${cls.name}.${name} would never be called. ${cure}`);
  };
  for (const name of [...callbacks, 'run']) {
    if (/^(async\s*)?(function\s*)?\*/.test(methods.get(name) ?? ''))
      refuse(name, 'It is a generator, whose body nothing would run. Write each record instead of yielding it.');
  }
  const mentioned = new Set(Array.from(source.matchAll(MENTION), ([, name]) => name));
  const lacking = callbacks.filter((name) => !methods.has(name) && !new RegExp(assignmentTo(name), 'm').test(source));
  for (const callback of lacking) {
    if (lineage.some((link) => Object.hasOwn(link, callback)) && !source.includes(`${cls.name}.${callback}`))
      refuse(callback, 'It must not be static.');
    for (const [name, text] of methods) {
      const isCalled = mentioned.has(name) || callbacks.includes(name) || name === 'run';
      const parameters = /\(([^)]*)/.exec(text)?.[1] ?? '';
      if (!isCalled && resemblesCallback(name, parameters, callback, methods.has('run')))
        refuse(name, `Name it ${callback}.`);
    }
  }
}

/** Whether a method, given by its name and the text of its parameters, seems meant as a callback. */
export function resemblesCallback(name: string, parameters: string, callback: string, hasRun: boolean): boolean {
  // The porter gives such a name to a method that Java never calls either, and keeps Java's result.
  if (/^own[A-Z]/.test(name)) return false;
  const plain = name.toLowerCase().replace(/[_$\d]/g, '');
  if (SYNONYMS[callback]?.test(plain)) return true;
  if (/^(map|reduce)$/.test(callback) && !hasRun && parameters.split(',').length >= 3) return true;
  const takesContext = /\b_?(context|ctx)\b/.test(parameters);
  if (takesContext && VAGUE_SYNONYMS[callback]?.test(plain)) return true;
  // One letter makes another word of a short name: `max`, `clone`.
  return callback.length > 5 || takesContext ? isTypoOf(plain, callback.toLowerCase()) : plain === callback;
}

/** Whether the words are equal but for one letter that is added, dropped, changed or swapped with the next. */
function isTypoOf(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || x === `${y[1]}${y[0]}${y.slice(2)}`;
}

/** The class and its parents, as far as they are the user's. */
function usersLineage(cls: AnyClass): AnyClass[] {
  return cls.prototype && !isBuiltIn(cls) ? [cls, ...usersLineage(Object.getPrototypeOf(cls))] : [];
}

/** Each method's name and source. */
function methodsOf({ prototype }: AnyClass): [string, string][] {
  return Object.entries(Object.getOwnPropertyDescriptors(prototype)).flatMap(([name, { value }]): [string, string][] =>
    typeof value === 'function' && name !== 'constructor' ? [[name, `${value}`]] : [],
  );
}

/** Each field that holds a function, with that function's head. Only an instance has them, and none exists yet. */
function fieldFunctionsIn(code: string): [string, string][] {
  const head = String.raw`(?:async\s*)?(?:function\s*\*?\s*\([^)]*\)|\([^()]*\)\s*=>)`;
  const fields = code.matchAll(new RegExp(`${assignmentTo('([\\w$]+)')}(${head})`, 'gm'));
  return Array.from(fields, ([, name, text]) => [name, text]);
}

/** A field's initializer, as it is written or as a compiler lowers it. */
function assignmentTo(name: string): string {
  return String.raw`(?:\bthis\.|\bthis, ?"|^[ \t]*|[{;}])${name}(?:",|\s*=(?!=))\s*`;
}
