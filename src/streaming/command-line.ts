import * as fs from 'node:fs';
import { basename, delimiter, join, resolve } from 'node:path';
import { byteOrderMark } from '../io/bytes/byte-order-mark.js';
import { IOException } from '../java-base/errors.js';
import type { Task } from '../runtime/model/index.js';
import { isExecutable, isFile } from '../util/files.node.js';

const HEAD_BYTES = 1024;
const SCRIPT_SUFFIX = /\.(?:sh|bash|awk|sed|pl|py|rb|r|[cm]?js|php|lua)$/i;

/** These take a BOM and CRLF as they are, and look for modules beside the script, so it is best left in place. */
const TOLERANT = /python|node/;

/** The program and arguments that a command stands for in its working directory. */
export function commandLineOf(command: string, folder: string, searchPath: string, task: Task): string[] {
  const [name = '', ...args] = wordsOf(command);
  const program = findProgram(name, folder, searchPath);
  const head = headOf(program);
  const [, interpreter, option] = /^#![ \t]*(\S+)[ \t]*(.*?)[ \t]*$/.exec(head.text.split(/[\r\n]/)[0]) ?? [];
  // Starting the interpreter here needs neither an execute bit nor a clean first line.
  if (interpreter) {
    if (!isFile(resolve(folder, interpreter)))
      throw new IOException(`Cannot run ${name}: its first line names ${interpreter}, which does not exist.`);
    return [interpreter, ...(option ? [option] : []), readable(program, `${interpreter} ${option}`, task), ...args];
  }
  const files = args.map((arg) => resolve(folder, arg));
  const script = files.findIndex(
    (file) => isFile(file) && (SCRIPT_SUFFIX.test(file) || headOf(file).text.startsWith('#!')),
  );
  const tidy = script < 0 ? undefined : readable(files[script], basename(program), task);
  if (tidy && tidy !== files[script]) args[script] = tidy;
  if (!head.text.includes('\0')) return ['/bin/sh', readable(program, 'sh', task), ...args];
  return [isExecutable(program) ? program : scratchCopy(program, fs.readFileSync(program), task), ...args];
}

/** Cuts at spaces and quotes, as Hadoop does. There is no shell, so nothing else is special. */
function wordsOf(command: string): string[] {
  return Array.from(
    command.matchAll(/"([^"]*)"?|'([^']*)'?|[^ "']+/g),
    ([word, double, single]) => double ?? single ?? word,
  ).filter(Boolean);
}

function findProgram(name: string, here: string, searchPath: string): string {
  if (isFile(resolve(here, name))) return resolve(here, name);
  const folders = name.includes('/') ? [] : searchPath.split(delimiter);
  const found = folders.map((folder) => resolve(here, folder, name)).find(isExecutable);
  if (found) return found;
  throw new IOException(
    `Cannot run "${name}": it is neither in the task's working directory nor on the PATH. Ship a script with -file.`,
  );
}

interface Head {
  text: string;
  encoding: string;
  /** Whether it has a byte order mark, or a CR that ends its first line. */
  untidy: boolean;
}

function headOf(file: string): Head {
  const buffer = new Uint8Array(HEAD_BYTES);
  const descriptor = fs.openSync(file, 'r');
  try {
    const bytes = buffer.subarray(0, fs.readSync(descriptor, buffer));
    const mark = byteOrderMark(bytes);
    if (mark?.encoding === 'utf-32') throw new IOException(`${file} is in UTF-32. Save it as UTF-8.`);
    const encoding = mark?.encoding ?? 'utf-8';
    const text = new TextDecoder(encoding).decode(bytes);
    return { text, encoding, untidy: mark !== undefined || /^[^\n]*\r/.test(text) };
  } finally {
    fs.closeSync(descriptor);
  }
}

/** The script itself, or a copy in UTF-8 with LF if the interpreter would stumble over it as it was saved. */
function readable(script: string, interpreter: string, task: Task): string {
  const { encoding, untidy } = headOf(script);
  if (!untidy || (encoding === 'utf-8' && TOLERANT.test(interpreter))) return script;
  const saved = fs.readFileSync(script);
  const bytes =
    encoding === 'utf-8'
      ? saved.subarray(byteOrderMark(saved)?.length)
      : Buffer.from(new TextDecoder(encoding).decode(saved));
  return scratchCopy(script, Buffer.from(bytes.toString('latin1').replace(/\r\n?/g, '\n'), 'latin1'), task);
}

function scratchCopy(original: string, content: Uint8Array, task: Task): string {
  const folder = task.newScratchFile().pathname;
  const copy = join(folder, basename(original));
  fs.mkdirSync(folder);
  fs.writeFileSync(copy, content, { mode: 0o500 });
  return copy;
}
