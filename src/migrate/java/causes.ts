import type { Topic } from '../migration.js';

/** Why some code stays on the old API. */
export interface Cause {
  readonly message: string;
  readonly topic: Topic;
}

function cause(message: string, topic: Topic = 'migrating'): Cause {
  return { message, topic };
}

/** The wording of each reason that only Java has. `docs/migrating-java.md` says what to do about them. */
export const CAUSES = {
  unreadable: (file: string, why: string): Cause => cause(`It is used by ${file}, which cannot be read: ${why}.`),
  syntax: (why: string): Cause => cause(`The file was not read: ${why}.`),
  encoding: (encoding: string): Cause =>
    cause(`Its file is not ${encoding}. Name the encoding, as in --encoding windows-1252 or --encoding gbk.`),
  internal: (why: string): Cause => cause(`dualmr failed here, which is its own fault: ${why}`),
  compilation: (why: string): Cause => cause(`Its migrated form would not compile: ${why}`),
  unusedFormat: (): Cause => cause('No job here uses this format, and Hive and Streaming need formats on the old API.'),
  libraryClass: (name: string, counterpart: string | undefined): Cause =>
    cause(
      `It uses ${name}, an old-API class that is not in the sources. ${
        counterpart ? `On the new API, use ${counterpart}.` : 'No counterpart is known on the new API.'
      }`,
    ),
  otherShape: (name: string, counterpart: string | undefined): Cause =>
    cause(
      `${name} ${counterpart ? `differs from ${counterpart} in more than its name` : 'has no counterpart on the new API'}.`,
    ),
  foreignComponent: (name: string): Cause =>
    cause(`It runs ${name}, which is in no file that could be read. Name or mend its file, or use a new-API version.`),
  overloads: (name: string): Cause => cause(`Two constructors of ${name} would take the same types. Remove one.`),
  untyped: (): Cause => cause('The type of a JobConf or Reporter here comes from a library. Declare it.'),
  bothApis: (): Cause => cause('It implements both APIs, and its two halves may differ. Remove the old one.'),
  directCommitter: (): Cause =>
    cause(
      'Its committer chooses no work folder, or its own. The new API’s file formats would still use the usual one.',
    ),
  settingsFile: (file: string): Cause => cause(`It may load ${file}, which sets a class of the old API.`),
  methodReference: (text: string): Cause =>
    cause(`The method reference ${text} cannot be rewritten. Make it a lambda.`),
  chosenAtRunTime: (): Cause => cause('One of its classes is chosen at run time, and may be on the old API.'),
  mayBeChosen: (): Cause => cause('A job that stays chooses its classes at run time, and may choose this one.'),
  namedInText: (text: string): Cause =>
    cause(`It names "${text}" in a string. Use JobConf’s setter and a class literal.`),
  namedInFile: (file: string): Cause => cause(`${file} names it, and may run it on the old API.`),
  setByName: (): Cause =>
    cause('It sets one of its classes through a property whose name is computed. Use JobConf’s setter.'),
  noCounterpart: (member: string): Cause => cause(`${member} has no counterpart on the new API.`),
  unseenCallee: (type: string, callee: string): Cause =>
    cause(`It passes a ${type} to ${callee}, which is not in the sources and may need one. Try --classpath.`),
  implementsOld: (type: string): Cause => cause(`It implements ${type} in a way that the new API has no place for.`),
  hasSuperclass: (type: string): Cause => cause(`It must now extend ${type}, and has another superclass.`),
  needsJob: (): Cause =>
    cause('It needs a Job where it has a Configuration that others share, of which a Job would take a copy.'),
  needsContext: (): Cause => cause('It needs its task’s context, and has only a JobConf that came another way.'),
  drivesComponent: (): Cause =>
    cause('It runs a mapper or reducer itself, in a way that the new API has no place for.'),
  twoRoles: (name: string): Cause => cause(`${name} has several roles, and which is meant here is not known.`),
  sharedThreads: (): Cause =>
    cause('Its threads share one mapper with fields, configure or close. MultithreadedMapper gives each its own.'),
  sampler: (): Cause =>
    cause('The old InputSampler ignores the job’s input format and samples line offsets. The new one would use it.'),
  position: (): Cause => cause('It asks a reader for its position, which new-API readers do not tell.'),
  cannotGuard: (guard: string): Cause => cause(`It needs a guard that cannot be added here. (${guard})`),
  checkedException: (name: string): Cause => cause(`The new API throws ${name} here, where it cannot be caught.`),
  sharesCode: (name: string): Cause => cause(`It shares ${name} with code that stays on the old API.`),
} as const;
