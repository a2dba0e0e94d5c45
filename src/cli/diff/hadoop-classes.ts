import { readFileSync } from 'node:fs';
import { type Api, CLASSES, MODULES, otherApi } from '../../api-map/index.js';
import { adviceWithout, OTHER_PROJECTS } from '../../api-map/lacking.js';
import * as shared from '../../index.js';
import * as mapred from '../../mapred/index.js';
import * as mapreduce from '../../mapreduce/index.js';
import { COUNTERPARTS, HADOOP } from '../../migrate/java/api/counterparts.js';
import { packageFile } from '../../util/package-file.node.js';

export const EXPORTS: Record<Api, object> = { old: mapred, new: mapreduce };

/** The interfaces of `dualmr`, which leave nothing to find at run time. */
const SHARED_INTERFACES = ['Writable', 'WritableComparable', 'RawComparator', 'Tool', 'Configurable', 'PathFilter'];
/** Packages of Hadoop's servers and file formats, where a class that is named like one of dualmr's is another. */
const NAMESAKES = /\.(v2|jobhistory|erasurecode|tfile|zlib|nativeio|retry|checkpoint|task\.reduce|hbase|orc)\./;

/** A public class of Hadoop's MapReduce and I/O packages, or a well-known one of another project. */
export interface JavaClass {
  qualified: string;
  /** Without its package, such as `Mapper.Context`. */
  name: string;
  /** The API whose package it is in. */
  api: Api | undefined;
  /** Whether Hadoop marks it as meant for users. */
  forUsers: boolean;
}

export const JAVA_CLASSES: readonly JavaClass[] = [
  ...readFileSync(packageFile('assets/hadoop-classes.txt'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => HADOOP + line),
  ...OTHER_PROJECTS,
].map((line) => {
  const [qualified, mark] = line.split(' ');
  const api = qualified.includes('.mapreduce.') ? 'new' : /\.(mapred|streaming)\./.test(qualified) ? 'old' : undefined;
  return { qualified, name: qualified.replace(/^[a-z\d.]+/, ''), api, forUsers: mark === 'public' };
});

/** The classes with a full or a simple name, in any case. A nested class also goes by its own name alone. */
export function classesNamed(name: string): JavaClass[] {
  const end = `.${name.toLowerCase()}`;
  const found = JAVA_CLASSES.filter(({ qualified }) => `.${qualified.toLowerCase()}`.endsWith(end));
  const whole = found.filter((each) => end.endsWith(`.${each.name.toLowerCase()}`));
  return whole.length > 0 ? whole : found;
}

/** The classes of a package that is named by its last words, such as `pipes`. */
export function classesIn(packageName: string): JavaClass[] {
  const words = `.${packageName.toLowerCase()}.`;
  return JAVA_CLASSES.filter(({ qualified, name }) => qualified.includes(words) && !name.includes('.'));
}

/** Whether `dualmr` itself exports a name. */
export function isShared(name: string): boolean {
  return Object.hasOwn(shared, name) || SHARED_INTERFACES.includes(name);
}

/** The export of dualmr's that is a class, or that holds it as a member. */
export function exportFor({ qualified, name, api }: JavaClass): string | undefined {
  if (NAMESAKES.test(qualified)) return undefined;
  const [outer, ...inner] = name.split('.');
  const isExport = (simple: string): boolean =>
    isShared(simple) ||
    CLASSES.some((pair) => (api ? pair[api] === simple : pair.old === simple || pair.new === simple));
  if (!isExport(outer)) return undefined;
  const holders = [shared, ...(api ? [EXPORTS[api]] : [])];
  const isMember = holders.some((module) => [outer, ...inner].reduce((held, key) => Object(held)[key], module));
  if (inner.length === 0 || isMember) return outer;
  return inner.findLast(isExport);
}

/** Says that dualmr lacks these classes, and what the other API and dualmr have in their place. */
export function describeLacking(classes: JavaClass[], title: string = classes[0].name): string {
  const lines = new Map<string, string>();
  for (const each of [...classes, ...classes.flatMap(counterpartsOf)]) {
    const exported = exportFor(each);
    const where = exported && each.api ? ` (${exported} in ${MODULES[each.api]})` : '';
    lines.set(each.qualified, `${each.api ?? '   '}  ${each.qualified}${where}`);
  }
  const sides = [...lines.values()].sort((a, b) => Number(b.startsWith('old')) - Number(a.startsWith('old')));
  const advice = adviceWithout(classes[0].qualified);
  return [`dualmr does not have ${title}.`, ...sides, ...(advice ? [`     ${advice}`] : [])].join('\n');
}

function counterpartsOf({ qualified, name, api }: JavaClass): JavaClass[] {
  const paired = [...COUNTERPARTS].filter((pair) => pair.includes(qualified)).flat();
  const project = qualified.slice(0, qualified.indexOf('.mapred'));
  const isNamesake = (other: JavaClass): boolean =>
    other.name === name &&
    other.qualified.startsWith(`${project}.mapred`) &&
    !/\.(v2|jobhistory)\./.test(other.qualified);
  return JAVA_CLASSES.filter(
    (other) => api && other.api === otherApi(api) && (paired.includes(other.qualified) || isNamesake(other)),
  );
}

/** The classes that Hadoop means for users and dualmr lacks, by package, and how many it has. */
export function listLacking(): string {
  const forUsers = JAVA_CLASSES.filter((each) => each.forUsers);
  const lacking = forUsers.filter((each) => !exportFor(each));
  const packages = new Map<string, string[]>();
  for (const { qualified, name } of lacking) {
    const packageName = qualified.slice(0, -name.length - 1);
    packages.set(packageName, [...(packages.get(packageName) ?? []), name]);
  }
  return [
    ...Array.from(packages, ([packageName, names]) => `${packageName}\n  ${names.join(' ')}`),
    `\ndualmr has ${forUsers.length - lacking.length} of the ${forUsers.length} MapReduce and I/O classes that Hadoop marks as public.`,
  ].join('\n');
}
