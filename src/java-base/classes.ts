import { ClassNotFoundException } from './errors.js';

/** A class that the runtime can instantiate: Java's `Class<? extends T>`. */
export type Class<T = object> = new () => T;

/** Any class, abstract or with constructor parameters. */
export type AnyClass<T = object> = abstract new (...parameters: never) => T;

// A job is its Configuration, so classes travel as text. This module holds the names.
const classesById = new Map<string, AnyClass>();
const builtIns = new WeakSet<AnyClass>();
const idsByClass = new WeakMap<AnyClass, string>();
/** Classes that nobody registered. A program may make new ones for each job, so whoever uses the id holds the class. */
const localClasses = new Map<string, WeakRef<AnyClass>>();
const collected = new FinalizationRegistry<string>((id) => localClasses.delete(id));
/** What a search by name has found, since a Writable may name a class in every record. Any new class empties it. */
const searched = new Map<string, WeakRef<AnyClass>>();
let localsNamed = 0;

/** Registers one of dualmr's own classes under its Hadoop name, which it returns. */
export function builtIn(cls: AnyClass, javaName: string): string {
  // The bundler renames classes that clash, such as the two APIs' namesakes.
  nameClass(cls, javaName.split(/[.$]/).at(-1) as string);
  registerClass(cls, javaName);
  markBuiltIn(cls);
  return javaName;
}

/** Says that a class is dualmr's own, such as a base class that is never named as text. */
export function markBuiltIn(cls: AnyClass): void {
  builtIns.add(cls);
}

export function isBuiltIn(cls: AnyClass): boolean {
  return builtIns.has(cls);
}

/** Gives a class the name that it had before bundling. */
export function nameClass(cls: AnyClass, name: string): void {
  if (cls.name === name) return;
  Object.defineProperty(cls, 'name', { value: name });
  restoreShape(cls);
}

/**
 * Redefining a property makes V8 keep a class as a dictionary, so that a `new` with its `super()`, an `instanceof` and
 * its constants take up to twenty times as long in a tight loop. Walking a new subclass undoes it.
 */
export function restoreShape(cls: object): void {
  for (const _ in class extends (cls as Class) {}) break;
}

/** Makes `id` stand for `cls`. A class is written under the first id that it got. */
export function registerClass(cls: AnyClass, id: string): void {
  classesById.set(id, cls);
  searched.clear();
  if (!idsByClass.has(cls)) idsByClass.set(cls, id);
}

/** Drops these ids and every local one, once the modules that they came from are no longer in use. */
export function forgetClasses(ids: Iterable<string>): void {
  for (const id of ids) classesById.delete(id);
  localClasses.clear();
  searched.clear();
}

/** The text that stands for a class in a Configuration. An unregistered class gets an id good in this thread only, and only while something else holds the class. */
export function classId(cls: AnyClass): string {
  if (typeof cls !== 'function') throw new TypeError(`Expected a class, but got ${String(cls)}.`);
  const known = idsByClass.get(cls);
  if (known !== undefined) return known;
  const id = `local(${localsNamed++})#${cls.name}`;
  idsByClass.set(cls, id);
  localClasses.set(id, new WeakRef(cls));
  collected.register(cls, id);
  searched.clear();
  return id;
}

/** The classes that `text` names by an id which other processes do not know. */
export function localClassesIn(text: string): [id: string, cls: AnyClass][] {
  const named = new Set(text.match(/local\(\d+\)#/g));
  return livingLocalClasses([...localClasses.keys()].filter((id) => named.has(id.slice(0, id.indexOf('#') + 1))));
}

function livingLocalClasses(ids: string[] = [...localClasses.keys()]): [id: string, cls: AnyClass][] {
  return ids.flatMap((id): [string, AnyClass][] => {
    const cls = localClasses.get(id)?.deref();
    return cls ? [[id, cls]] : [];
  });
}

/** A class's name in SequenceFile headers: its own `static javaName`, or else its plain name. */
export function javaNameOf(cls: AnyClass): string {
  return Object.hasOwn(cls, 'javaName') ? String((cls as { javaName?: unknown }).javaName) : cls.name;
}

/** Finds a class by its id, its Java name or its export path. */
export function classByName<T = object>(name: string): Class<T> {
  const exact = classesById.get(name) ?? (localClasses.get(name) ?? searched.get(name))?.deref();
  if (exact) return exact as Class<T>;
  const matches = [...classesById, ...livingLocalClasses()].filter(
    ([id, cls]) => javaNameOf(cls) === name || id.endsWith(`#${name}`),
  );
  const classes = new Set(matches.map(([, cls]) => cls));
  if (classes.size === 1) {
    searched.set(name, new WeakRef(matches[0][1]));
    return matches[0][1] as Class<T>;
  }
  throw new ClassNotFoundException(
    classes.size === 0
      ? `Class ${name} not found. Export it from one of the job's modules, or give Hadoop's full name for a library class.`
      : `Class name ${name} is ambiguous. Use one of: ${matches.map(([id]) => id).join(', ')}`,
  );
}

/** The object on `instance`'s prototype chain that defines `member`, which tells who overrode it last. */
export function definerOf(instance: object, member: PropertyKey): object | undefined {
  for (let link: object | null = instance; link; link = Object.getPrototypeOf(link)) {
    if (Object.hasOwn(link, member)) return link;
  }
  return undefined;
}
