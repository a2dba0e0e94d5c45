import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import * as v from 'valibot';
import { byteOrderMark } from '../../io/bytes/byte-order-mark.js';
import { messageOf } from '../../java-base/errors.js';
import { isFile } from '../../util/files.node.js';
import { FILE_SUFFIX, lessonOf, MAX_BYTES, readHandOut } from './hand-out.js';
import { joinJava } from './java-files.js';
import { APIS, type Course, checked, contentOf, DESCRIPTION, type Expected, fields, type Lesson } from './lesson.js';

const INDEX = 'lessons.json';
const PROGRAMS = [...APIS, 'solution'] as const;

const Entry = fields({
  id: v.pipe(v.string('must be text'), v.regex(/^[^./\\][^/\\]*$/, "must be the name of the lesson's folder")),
  ...DESCRIPTION,
});
const Index = v.array(Entry, 'must be a list of lessons');

/**
 * The lessons of a folder: its subfolders, as `lessons.json` orders and describes them, and then its hand-out files.
 * A folder that itself holds a job is one lesson.
 */
export function readCourse(folder: string): Course {
  if (!isFolder(folder)) throw new Error(`${folder} is not a folder.`);
  const name = basename(resolve(folder));
  if (holdsJob(folder)) return { name, lessons: [readLesson(folder, checked(Entry, { id: 'lesson', title: name }))] };

  const index = join(folder, INDEX);
  const listed = existsSync(index) ? at(index, () => checked(Index, JSON.parse(readText(index)))) : [];
  const twice = listed.find(({ id }, place) => listed.findIndex((other) => other.id === id) < place);
  if (twice) throw new Error(`${index}: ${twice.id} is listed twice.`);
  const names = namesIn(folder);
  const unlisted = names.filter((id) => holdsJob(join(folder, id)) && !listed.some((entry) => entry.id === id));
  const handOuts = names.filter((each) => each.endsWith(FILE_SUFFIX)).map((each) => join(folder, each));
  const lessons = [
    ...[...listed, ...unlisted.map((id) => checked(Entry, { id }))].map((entry) =>
      readLesson(join(folder, entry.id), entry),
    ),
    ...handOuts.map((file) => at(file, () => lessonOf(readHandOut(readText(file))))),
  ];
  if (lessons.length > 0) return { name, lessons };
  throw new Error(
    `${folder} holds no lesson. A lesson is a folder with ${JOB_FILES}, or a hand-out file, *${FILE_SUFFIX}.`,
  );
}

const JOB_FILES = 'old.java, new.java, old.ts or new.ts';

function holdsJob(folder: string): boolean {
  return APIS.some((api) => isFile(join(folder, `${api}.ts`)) || javaFilesOf(folder, api).length > 0);
}

function readLesson(folder: string, { id, ...description }: v.InferOutput<typeof Entry>): Lesson {
  if (!holdsJob(folder)) throw new Error(`${folder} has no ${JOB_FILES}.`);
  const read = (file: string): string => at(file, () => readText(file));
  const optional = (name: string): string | undefined =>
    existsSync(join(folder, name)) ? read(join(folder, name)) : undefined;
  const java = (program: string): string | undefined =>
    joinJava(javaFilesOf(folder, program).map((file) => ({ path: basename(file), text: read(file) }))) || undefined;
  const programs = (textOf: (program: string) => string | undefined): object | undefined => {
    const texts = PROGRAMS.map((program) => [program, textOf(program)]);
    return texts.some(([, text]) => text) ? Object.fromEntries(texts) : undefined;
  };

  const [output, printed] = [join(folder, 'expected'), optional('printed.txt')];
  const files: Expected['files'] = Object.fromEntries(
    (isFolder(output) ? readdirSync(output, { recursive: true, encoding: 'utf8' }).sort() : [])
      .filter((name) => !/^[._]/.test(basename(name)) && isFile(join(output, name)))
      .map((name) => [name.replaceAll(sep, '/'), read(join(output, name))]),
  );
  const content = {
    ...description,
    title: description.title || id,
    code: { typescript: programs((program) => optional(`${program}.ts`)), java: programs(java) },
    input: optional('input.txt'),
    expected: isFolder(output) || printed !== undefined ? { files, printed } : undefined,
  };
  return { id, ...at(folder, () => contentOf(content)) };
}

/** A Java program is one file, such as `old.java`, or the files of a folder, such as `old/`. */
function javaFilesOf(lesson: string, program: string): string[] {
  const folder = join(lesson, program);
  if (isFile(`${folder}.java`)) return [`${folder}.java`];
  const names = isFolder(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort() : [];
  return names.filter((name) => /^[^.].*\.java$/.test(basename(name))).map((name) => join(folder, name));
}

function readText(file: string): string {
  if (statSync(file).size > MAX_BYTES)
    throw new Error(`This is larger than the ${MAX_BYTES / 1e6} MB that a whole lesson may have.`);
  const bytes = readFileSync(file);
  try {
    const text = new TextDecoder(byteOrderMark(bytes)?.encoding, { fatal: true }).decode(bytes);
    if (text.includes('\0')) throw new Error('not text');
    return text;
  } catch (cause) {
    throw new Error('This is not text in UTF-8. Save it as UTF-8.', { cause });
  }
}

/** The names that are not hidden, with "2" before "10". */
function namesIn(folder: string): string[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort(compare);
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function at<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error).replace(/\.?$/, '.')}`);
  }
}
