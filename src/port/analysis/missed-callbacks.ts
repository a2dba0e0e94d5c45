/** Explains a method that was meant as one of Hadoop's callbacks and is none, and how to make it one. */
import { CALLBACKS as PAIRS } from '../../api-map/callbacks.js';
import { allMethods, type Bound, parameterTypes } from '../../java-source/model/members.js';
import { isHadoop, isSource, type Method, type Type } from '../../java-source/model/symbols.js';
import { erasure, isObject, lineage, selfType, simpleName, viewAsNamed } from '../../java-source/model/types.js';
import { CALLBACKS, resemblesCallback } from '../../runtime/model/index.js';
import { NEVER_CALLED } from '../problem.js';
import type { Families } from './families.js';

/** What Hadoop calls on a component, or leaves to a default that hides the mistake. */
const NAMES = new Set([...Object.values(CALLBACKS).flat(), 'run', 'setConf', 'createRecordReader', 'getRecordReader']);
const OF_WRITABLES = ['hashCode', 'toString'];
const COUNTERPARTS = Object.entries(PAIRS.Mapper).flatMap(([old, { becomes }]) => (becomes ? [[old, becomes]] : []));

/** The callback that a method which overrides nothing seems meant to be, unless its class has that one already. */
export function intendedCallback(method: Method, families: Families): Bound<Method> | undefined {
  if (method.kind !== 'method' || families.libraryMethod(method)) return undefined;
  const type = selfType(method.owner);
  if (!lineage(type).some(({ symbol }) => isHadoop(symbol))) return undefined;
  const all = allMethods(type);
  const overridden = new Set(all.flatMap(({ member }) => families.libraryMethod(member)?.name ?? []));
  const isWritable = viewAsNamed(type, 'org.apache.hadoop.io.Writable') !== undefined;
  const open = all.filter(
    ({ member: { name, owner, isStatic } }) =>
      !isStatic &&
      !overridden.has(name) &&
      !isSource(owner) &&
      ((isHadoop(owner) && NAMES.has(name)) || (isWritable && OF_WRITABLES.includes(name))),
  );
  const parameters = method.parameters.map(({ name }) => name).join();
  const tests: ((callback: string) => boolean)[] = [
    (callback) => callback.toLowerCase() === method.name.toLowerCase(),
    (callback) => COUNTERPARTS.some((pair) => pair.includes(callback) && pair.includes(method.name)),
    (callback) => NAMES.has(callback) && resemblesCallback(method.name, parameters, callback, overridden.has('run')),
  ];
  const candidates = tests.map((test) => open.filter(({ member }) => test(member.name))).find((some) => some[0]) ?? [];
  const alike = candidates.filter(({ member }) => member.parameters.length === method.parameters.length);
  const found = alike.find((each) => !parameterTypes(each).some(isObject)) ?? alike[0];
  // A Writable may well have a `toString(int)`.
  return found ?? candidates.find(({ member }) => NAMES.has(member.name));
}

/** What the report says of a method that looks like a callback, and that nothing calls. */
export function missedCallback(method: Method, families: Families): string {
  const start = `${method.name} ${NEVER_CALLED}`;
  const callback = intendedCallback(method, families);
  if (!callback) return `${start}. Call it from a callback, or remove it`;
  const { name, owner } = callback.member;
  const wanted = parameterTypes(callback);
  const isRaw = [...callback.bindings.values()].some(({ kind }) => kind === 'open');
  if (isRaw && name === method.name && wanted.length === method.parameters.length)
    return `${start}: without type arguments, ${owner.name}'s ${name} takes Objects. Give ${owner.name} its type arguments, and add @Override`;
  const signature = `${name}(${wanted.map(written).join(', ')})`;
  return `${start}: ${faultOf(method, name, wanted)}. Declare it as ${signature}, and add @Override so that javac checks it`;
}

function faultOf({ name, parameters, isStatic }: Method, callback: string, wanted: readonly Type[]): string {
  if (COUNTERPARTS.flat().includes(name) && name !== callback) return `${name} belongs to the other API`;
  if (name !== callback) return `its name is not ${callback}`;
  if (parameters.some(({ type }) => simpleName(type) === 'OutputCollector')) return "its parameters are the old API's";
  if (parameters.length !== wanted.length) return `it has ${parameters.length} parameters, not ${wanted.length}`;
  const wrong = parameters.flatMap(({ name: parameter, type }, i) => {
    if (erasure(type) === erasure(wanted[i])) return [];
    const show = simpleName(type) === simpleName(wanted[i]) ? erasure : simpleName;
    return `the type of ${parameter} is ${show(type)}, not ${show(wanted[i])}`;
  });
  return wrong.join(', and ') || (isStatic ? 'it is static' : 'it is private');
}

/** A type as a declaration would write it. */
function written(type: Type): string {
  if (type.kind === 'variable') return type.name;
  const args = type.kind === 'class' && !type.symbol.table?.inner ? type.args : [];
  const isKnown = args.length > 0 && args.every(({ kind }) => kind !== 'open');
  return isKnown ? `${simpleName(type)}<${args.map(written).join(', ')}>` : simpleName(type);
}
