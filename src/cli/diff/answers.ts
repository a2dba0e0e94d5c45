import {
  type Api,
  CLASSES,
  guideFile,
  MEMBERS,
  memberOf,
  memberPairs,
  type Pair,
  PROPERTIES,
} from '../../api-map/index.js';
import { defaultProperties } from '../../conf/resources.js';
import * as shared from '../../index.js';
import * as mapred from '../../mapred/index.js';
import * as mapreduce from '../../mapreduce/index.js';
import { packageFile } from '../../util/package-file.node.js';
import {
  classesIn,
  classesNamed,
  describeLacking,
  EXPORTS,
  exportFor,
  isShared,
  JAVA_CLASSES,
  type JavaClass,
} from './hadoop-classes.js';

const APIS: Api[] = ['old', 'new'];
const ALL = [...CLASSES, ...MEMBERS, ...PROPERTIES];
const NONE = '(none)';
const MAX_SUGGESTIONS = 8;

function classHas(module: object, name: string, member: string): boolean {
  const cls: unknown = Reflect.get(module, name);
  if (typeof cls === 'object' && cls) return Object.hasOwn(cls, member);
  return typeof cls === 'function' && !(member in Function.prototype) && (member in cls || member in cls.prototype);
}

function find(name: string): Pair[] {
  const listed = ALL.filter((pair) => APIS.some((api) => pair[api]?.toLowerCase() === name.toLowerCase()));
  if (listed.length > 0) return listed;
  const member = memberOf(name);
  if (member) return implied([name.slice(0, -member.length - 1)], member);
  const members = MEMBERS.filter((pair) => APIS.some((api) => memberOf(pair[api]) === name));
  return members.length > 0 ? members : implied(Object.keys({ ...mapred, ...mapreduce }), name);
}

function implied(classes: string[], member: string): Pair[] {
  const has = (api: Api, cls: string, name: string): boolean => classHas(EXPORTS[api], cls, name);
  const pairs = APIS.flatMap((api) => classes.flatMap((cls) => memberPairs(api, cls, member, has)));
  return [...new Map(pairs.map((pair) => [`${pair.old} ${pair.new}`, pair])).values()];
}

/** What to say of a name that the two APIs share. */
function describeShared(name: string): string | undefined {
  const [cls, member] = name.split('.');
  if (member ? classHas(shared, cls, member) : isShared(cls)) return sameInBoth(name);
  if (cls === 'JobConf' && classHas(shared, 'Configuration', member)) {
    return `${name} comes from Configuration. In the new API, write job.getConfiguration().${member}(…).`;
  }
  const isProperty = defaultProperties().some((property) => property.name === name);
  return isProperty ? `${name} has the same name in both APIs.` : undefined;
}

function sameInBoth(name: string): string {
  return `${name} is the same in both APIs: import ${name.split('.')[0]} from dualmr.`;
}

function describe(pair: Pair): string {
  const sides = APIS.map((api) => `${api}  ${pair[api] ?? NONE}`);
  return [...sides, `     ${pair.differs}`, `     See ${packageFile(guideFile(pair.guide))}`].join('\n');
}

export function overview(): string {
  const width = Math.max(...CLASSES.map((pair) => pair.old?.length ?? 0));
  const rows = [{ old: 'dualmr/mapred', new: 'dualmr/mapreduce' }, ...CLASSES];
  return rows.map((pair) => `${(pair.old ?? NONE).padEnd(width)}  ${pair.new ?? NONE}`).join('\n');
}

function notFound(name: string): Error {
  const owner = name.slice(0, name.lastIndexOf('.'));
  if (/^[A-Z]/.test(owner) && describeKnown(owner))
    return new Error(`dualmr's ${owner} has no member "${name.slice(owner.length + 1)}".`);
  const part = name.toLowerCase();
  const names = new Set([
    ...ALL.flatMap((pair) => APIS.flatMap((api) => pair[api] ?? [])),
    ...JAVA_CLASSES.flatMap((each) => (each.forUsers ? each.name : [])),
  ]);
  const near = [...names].filter((known) => known.toLowerCase().includes(part)).slice(0, MAX_SUGGESTIONS);
  const hint = near.length > 0 ? `Similar names: ${near.join(', ')}` : 'Without a name, dualmr diff lists the classes.';
  return new Error(`No class, method or property named "${name}" is known. ${hint}`);
}

/** What to say of a name of dualmr's. */
function describeKnown(name: string): string | undefined {
  return find(name).map(describe).join('\n\n') || describeShared(name);
}

/** What to say of Java's classes of one name: what dualmr has for them, or else that it has nothing. */
function describeClasses(classes: JavaClass[]): string | undefined {
  const exported = classes.map(exportFor).find(Boolean);
  if (exported) return describeKnown(exported);
  return classes.length > 0 ? describeLacking(classes) : undefined;
}

/** What to say of a member, or a package, of which dualmr lacks the whole. */
function describeLackingWhole(written: string): string | undefined {
  const owners = classesNamed(written.slice(0, Math.max(0, written.lastIndexOf('.'))));
  const classes = owners.length > 0 ? owners : classesIn(written);
  if (classes.length === 0 || classes.some(exportFor)) return undefined;
  return describeLacking(classes, owners.length > 0 ? owners[0].name : written);
}

/** What `dualmr diff` says of a name. It throws if the name is unknown. */
export function answer(given: string): string {
  // As copied from Java or its documentation: org.apache.hadoop.mapred.JobClient#runJob(JobConf)
  const written = given.trim().replace(/\(.*$/, '').replace(/[#$]/g, '.');
  const name = written.replace(/^org\.apache\.(?:[a-z\d]+\.)*/, '');
  const [known, classes] = [describeKnown(name), describeClasses(classesNamed(written))];
  // A full name tells a class from its namesake.
  const text = (name === written ? (known ?? classes) : (classes ?? known)) ?? describeLackingWhole(written);
  if (!text) throw notFound(name);
  return text;
}
