import { Misfit, misfit, within } from './misfit.js';

// Records are made and taken apart by code that is generated for their field names. V8 then knows each object's layout
// and each call's target, which a loop over names would hide. A name enters the code only as a JSON string.

export type PlainRecord = Record<string, unknown>;

/** One value to read. Without a name it is read only to get past it. */
export interface ReadStep<Input> {
  name?: string;
  read(input: Input): unknown;
}

export interface WriteStep<Output> {
  name: string;
  write(value: unknown, output: Output): void;
  /** What stands for a field that is missing or undefined. */
  fallback?: () => unknown;
}

/** A function that takes the steps in turn and returns their values, as a record with the fields in `order`. */
export function recordReader<Input>(
  steps: readonly ReadStep<Input>[],
  order: readonly string[],
): (input: Input) => PlainRecord {
  const indexes = new Map(steps.map(({ name }, i) => [name, i]));
  // Only in brackets is `__proto__` a name like any other.
  const key = (name: string): string => (name === '__proto__' ? '["__proto__"]' : JSON.stringify(name));
  const code = `
    ${steps.map((_, i) => `const read${i} = steps[${i}].read;`).join('')}
    return (input) => {
      ${steps.map((_, i) => `const value${i} = read${i}(input);`).join('')}
      return { ${order.map((name) => `${key(name)}: value${indexes.get(name)}`)} };
    };`;
  return new Function('steps', code)(steps);
}

/** A function that hands each field of a record to its step. A property that has no step is an error. */
export function recordWriter<Output>(steps: readonly WriteStep<Output>[]): (record: unknown, output: Output) => void {
  const names = new Set(steps.map(({ name }) => name));
  const refuseOthers = (record: PlainRecord): void => {
    const other = Object.keys(record).find((name) => !names.has(name) && record[name] !== undefined);
    if (other !== undefined) throw new Misfit(`has the field ${JSON.stringify(other)}, which the schema lacks`);
  };
  const fieldOf = (name: string, text: string = JSON.stringify(name)): string =>
    name in Object.prototype ? `Object.hasOwn(record, ${text}) ? record[${text}] : undefined` : `record[${text}]`;
  const code = `
    const names = steps.map((step) => step.name);
    ${steps.map((_, i) => `const write${i} = steps[${i}].write, fallback${i} = steps[${i}].fallback;`).join('')}
    return (record, output) => {
      if (record?.constructor !== Object) asRecord(record);
      let count = 0, step = 0, value, isUsual = true;
      for (const name in record) if (name !== names[count++]) isUsual = false;
      if (!isUsual) refuseOthers(record);
      try {
        ${steps
          .map(
            ({ name, fallback }, i) => `
              step = ${i};
              value = ${fieldOf(name)};
              write${i}(${fallback ? `value === undefined ? fallback${i}() : value` : 'value'}, output);`,
          )
          .join('')}
      } catch (error) {
        throw within(error, '.' + names[step]);
      }
    };`;
  return new Function('steps', 'asRecord', 'refuseOthers', 'within', code)(steps, asRecord, refuseOthers, within);
}

/** Whether a value's content is its properties, as an array's, a Date's or a Map's is not. */
export function isRecord(value: unknown): value is PlainRecord {
  return Object.prototype.toString.call(value) === '[object Object]';
}

function asRecord(value: unknown): void {
  if (!isRecord(value)) throw misfit(value, 'an object');
}

/** The entries of a map, which may be given as an object or as a Map. */
export function entriesOf(value: unknown): [unknown, unknown][] {
  if (value instanceof Map) return [...value];
  if (isRecord(value)) return Object.entries(value);
  throw misfit(value, 'an object or a Map');
}

/** Adds an entry to a map. Assigning to `__proto__` would not. */
export function setEntry(map: PlainRecord, key: string, value: unknown): void {
  if (key !== '__proto__') map[key] = value;
  else Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Calls `write` for each item, and notes the index of one that does not fit. */
export function writeItems<Output>(
  items: readonly unknown[],
  output: Output,
  write: (item: unknown, output: Output, index: number) => void,
): void {
  let i = 0;
  try {
    for (; i < items.length; i++) write(items[i], output, i);
  } catch (error) {
    throw within(error, `[${i}]`);
  }
}

/** The same for the entries of a map. */
export function writeEntries(
  entries: readonly [unknown, unknown][],
  write: (key: unknown, value: unknown, index: number) => void,
): void {
  let i = 0;
  try {
    for (; i < entries.length; i++) write(entries[i][0], entries[i][1], i);
  } catch (error) {
    throw within(error, `[${JSON.stringify(String(entries[i][0]))}]`);
  }
}
