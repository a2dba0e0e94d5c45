import { IllegalStateException } from '../../../java-base/errors.js';
import type { Bundle } from './bundle.js';
import { type Evaluated, evaluateBundle } from './evaluate.js';
import { hasConstantInitializer } from './initializers.js';
import { COMPUTED, GLOBAL, isObject, type Slot, slotsOf } from './static-state.js';

// A task in a process loads the job's modules anew, so it misses what the driver has stored in them. The driver sends
// the prints of its slots, and the task watches those that it has otherwise.

/** The driver's static state. */
export interface DriverStatics {
  prints: [path: string, print: string][];
  /** Whether each is known to have changed. A driver that loaded the modules itself never showed how they began. */
  changed: boolean;
}

/** The slots that differ from `initial`, or without that, all. */
export function driverStatics(variables: Evaluated['variables'], initial?: Map<string, Slot>): DriverStatics {
  const prints = Array.from(slotsOf(variables), ([path, { print }]): [string, string] => [path, print]);
  const isNews = ([path, print]: [string, string]): boolean =>
    print !== COMPUTED && (initial ? print !== initial.get(path)?.print : !path.startsWith(`${GLOBAL}.`));
  return { prints: prints.filter(isNews), changed: initial !== undefined };
}

/** A bundle that has been evaluated for an attempt. */
export interface Watched extends Evaluated {
  /** Starts to note what is read. */
  watch(): void;
  /** Ends that, and tells if the task has gone by a value that the driver had changed. */
  objection(): Error | undefined;
}

export async function evaluateWatched(bundle: Bundle, driver: DriverStatics): Promise<Watched> {
  const variablesAmong = (paths: string[]): string[] =>
    paths.filter((path) => !path.includes('.') && !(path in globalThis));
  let globals = driver.changed ? variablesAmong(driver.prints.map(([path]) => path)) : [];
  let evaluated = await evaluateBundle(bundle, globals);
  let stale = staleSlots(bundle, evaluated, driver);
  if (!driver.changed) {
    globals = variablesAmong([...stale.keys()]);
    if (globals.length > 0) {
      evaluated = await evaluateBundle(bundle, globals);
      stale = staleSlots(bundle, evaluated, driver);
    }
  }
  const read = new Map<string, Slot>();
  const watch = (): void => {
    const owners = Array.from(stale, ([path, slot]) => ({ path, slot, value: Reflect.get(slot.owner, slot.key) }));
    for (const { path, slot, value } of owners)
      onFirstRead(globals.includes(path) ? globalThis : slot.owner, slot.key, value, () => read.set(path, slot));
  };
  return { ...evaluated, watch, objection: () => objectionTo([...read], evaluated, driver) };
}

function objectionTo(read: [string, Slot][], { variables }: Evaluated, driver: DriverStatics): Error | undefined {
  if (read.length === 0) return undefined;
  const [now, drivers] = [slotsOf(variables, rootsOf(read)), new Map(driver.prints)];
  // A task that has filled it itself, as with a cache or a value that is made on first use, did not need the driver's.
  const hasFilled = ([path, { print, owner, key }]: [string, Slot]): boolean => {
    const last = now.get(path)?.print ?? print;
    return last === drivers.get(path) || (last !== print && isObject(Reflect.get(owner, key)));
  };
  const missed = read.filter((entry) => !hasFilled(entry)).map(([path]) => path.replace(/^_(?=[A-Z])/, ''));
  if (missed.length === 0) return undefined;
  return new IllegalStateException(
    `The task read ${missed.join(', ')}, which the driver has changed. A task loads the job's modules anew, and ` +
      "does not see that. Pass the value in the job's Configuration, and read it in setup or configure.",
  );
}

/** The task's slots that are not as the driver has them. */
function staleSlots(bundle: Bundle, { variables }: Evaluated, driver: DriverStatics): Map<string, Slot> {
  const stale = new Map<string, Slot>();
  const slots = driver.prints.length > 0 ? slotsOf(variables, rootsOf(driver.prints)) : stale;
  for (const [path, print] of driver.prints) {
    const slot = slots.get(path) ?? gainedStatic(path, slots);
    if (!slot || [print, COMPUTED].includes(slot.print)) continue;
    if (driver.changed || isChange(bundle, path, slot, print)) stale.set(path, slot);
  }
  return stale;
}

function rootsOf(entries: [path: string, unknown][]): Set<string> {
  return new Set(entries.map(([path]) => path.split('.')[0]));
}

/** The slot of a static or global that was declared with no value, or not at all. */
function gainedStatic(path: string, slots: Map<string, Slot>): Slot | undefined {
  const cut = path.lastIndexOf('.');
  const gained = { key: path.slice(cut + 1), print: 'undefined' };
  if (path === `${GLOBAL}.${gained.key}`) return { owner: globalThis, ...gained };
  const holder = slots.get(path.slice(0, Math.max(cut, 0)));
  const owner = holder && Reflect.get(holder.owner, holder.key);
  return typeof owner === 'function' ? { owner, ...gained } : undefined;
}

/** Whether a difference is the driver's doing, and not that of a clock, of chance, or of another compiler. */
function isChange(bundle: Bundle, path: string, { owner, key, print }: Slot, drivers: string): boolean {
  const value = Reflect.get(owner, key);
  if (value === undefined || value === null) return true;
  // The driver cannot see each class of the job's, and so may not have cut an object up.
  if (typeof value === 'function' || print[0] + drivers[0] === '{[') return false;
  // Two compilers write a function in two ways, so a collection that may hold some must differ in size.
  const items =
    value instanceof Map || value instanceof Set ? [...value].flat() : print[0] === '[' ? Object.values(value) : [];
  const isCollection = Array.isArray(value) || [Map, Set, Object].includes(value.constructor);
  if (isCollection && items.some(isObject) && print.split(']')[0] === drivers.split(']')[0]) return false;
  return hasConstantInitializer(bundle, key, !path.includes('.'));
}

function onFirstRead(owner: object, key: string, value: unknown, notice: () => void): void {
  // Several paths may lead to one slot.
  if (Object.getOwnPropertyDescriptor(owner, key)?.get) return;
  const enumerable = Object.hasOwn(owner, key);
  const settle = (holder: object, to: unknown): void =>
    void Reflect.defineProperty(holder, key, { value: to, writable: true, enumerable: true, configurable: true });
  Reflect.defineProperty(owner, key, {
    enumerable,
    configurable: true,
    get(): unknown {
      notice();
      settle(owner, value);
      return value;
    },
    set(this: object, to: unknown): void {
      settle(Object.prototype.isPrototypeOf.call(owner, this) ? this : owner, to);
    },
  });
}
