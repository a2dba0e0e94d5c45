import type { Command } from 'commander';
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

const APIS: Api[] = ['old', 'new'];
const ALL = [...CLASSES, ...MEMBERS, ...PROPERTIES];
const EXPORTS: Record<Api, object> = { old: mapred, new: mapreduce };
const NONE = '(none)';
const MAX_SUGGESTIONS = 8;

function classHas(module: object, name: string, member: string): boolean {
  const cls: unknown = Reflect.get(module, name);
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
  if (member ? classHas(shared, cls, member) : Object.hasOwn(shared, cls))
    return `${name} is the same in both APIs: import ${cls} from dualmr.`;
  if (cls === 'JobConf' && classHas(shared, 'Configuration', member)) {
    return `${name} comes from Configuration. In the new API, write job.getConfiguration().${member}(…).`;
  }
  const isProperty = defaultProperties().some((property) => property.name === name);
  return isProperty ? `${name} has the same name in both APIs.` : undefined;
}

function describe(pair: Pair): string {
  const sides = APIS.map((api) => `${api}  ${pair[api] ?? NONE}`);
  return [...sides, `     ${pair.differs}`, `     See ${packageFile(guideFile(pair.guide))}`].join('\n');
}

function overview(): string {
  const width = Math.max(...CLASSES.map((pair) => pair.old?.length ?? 0));
  const rows = [{ old: 'dualmr/mapred', new: 'dualmr/mapreduce' }, ...CLASSES];
  return rows.map((pair) => `${(pair.old ?? NONE).padEnd(width)}  ${pair.new ?? NONE}`).join('\n');
}

function notFound(name: string): Error {
  const part = name.toLowerCase();
  const names = new Set(ALL.flatMap((pair) => APIS.flatMap((api) => pair[api] ?? [])));
  const near = [...names].filter((known) => known.toLowerCase().includes(part)).slice(0, MAX_SUGGESTIONS);
  const hint = near.length > 0 ? `Similar names: ${near.join(', ')}` : 'Without a name, dualmr diff lists the classes.';
  return new Error(`Neither API has "${name}". ${hint}`);
}

function answer(given: string): string {
  // As copied from Java or its documentation: org.apache.hadoop.mapred.JobClient#runJob(JobConf)
  const name = given
    .trim()
    .replace(/^org\.apache\.hadoop\.(?:[a-z]+\.)*|\(.*$/g, '')
    .replace('#', '.');
  const text = find(name).map(describe).join('\n\n') || describeShared(name);
  if (!text) throw notFound(name);
  return text;
}

export function define(command: Command): void {
  command
    .description('Shows what a class, method or property is in the other API, and what differs.')
    .argument('[name]', 'a name from either API; without one, all classes are listed')
    .addHelpText(
      'after',
      '\nExamples:\n  dualmr diff JobClient\n  dualmr diff Reducer.close\n  dualmr diff map.input.file',
    )
    .action((name: string | undefined) => console.log(name === undefined ? overview() : answer(name)));
}
