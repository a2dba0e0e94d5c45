import { mkdir, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { expandClasspath } from './classpath.js';
import { findJdk, QUICK_START } from './jdk.js';
import { run, withScratch } from './process.js';

export interface CompileOptions {
  /** Jars, folders of classes and `folder/*` patterns. */
  classpath: readonly string[];
  /** The folder for the classes. It is made if it is missing. */
  into: string;
  /** The sources' encoding, as Java names it. The default is UTF-8. */
  encoding?: string;
  /** Where to find the sources of classes that the files use. By default none is looked for. */
  sourcepath?: string;
  /** Whether to go on checking after a name has not been found, so that one missing library hides no other error. */
  isThorough?: boolean;
}

export interface CompileError {
  /** The path as it was given. */
  file: string;
  line: number;
  /** One line, and then any that explain it, such as `symbol: class Foo`. */
  message: string;
}

const IN_ENGLISH = ['-Duser.language=en', '-Duser.country=US', '-Dfile.encoding=UTF-8', '-Dstderr.encoding=UTF-8'];

/** Compiles Java files, and returns every error in them. It throws if there is no JDK, or javac fails in another way. */
export async function compile(files: readonly string[], options: CompileOptions): Promise<CompileError[]> {
  const { javac } = findJdk();
  await mkdir(options.into, { recursive: true });
  return withScratch(async (empty) => {
    const args = [
      ...['-g', '-nowarn', '-proc:none', '-Xmaxerrs', '1000000', '-encoding', options.encoding ?? 'UTF-8'],
      ...['-classpath', expandClasspath(options.classpath).join(delimiter) || empty],
      ...['-sourcepath', options.sourcepath ?? empty, '-d', options.into],
      ...(options.isThorough ? ['-XDshould-stop.ifError=FLOW', '-XDshouldStopPolicyIfError=FLOW'] : []),
      ...files.map((file) => (file.startsWith('-') ? `./${file}` : file)),
    ];
    const argumentFile = join(empty, 'arguments');
    await writeFile(argumentFile, args.map(quoted).join('\n'));
    const flags = [...QUICK_START, ...IN_ENGLISH].map((flag) => `-J${flag}`);
    const { status, stderr } = await run(javac, [...flags, `@${argumentFile}`], {
      env: { LC_ALL: 'C.UTF-8' },
      allowFailure: true,
    });
    const errors = errorsIn(stderr);
    if (status !== 0 && errors.length === 0) throw new Error(`javac failed:\n${stderr.trimEnd()}`);
    return errors;
  });
}

/** Errors as javac prints them, less the quoted source. */
export function formatErrors(errors: readonly CompileError[]): string {
  return errors.map(({ file, line, message }) => `${file}:${line}: ${message.replaceAll('\n', '\n  ')}`).join('\n');
}

function quoted(argument: string): string {
  return `"${argument.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r')}"`;
}

/** An error is a heading, the line of source, a line with a caret, and indented lines that explain it. */
function errorsIn(log: string): CompileError[] {
  const error = /^(.+?\.java):(\d+): error: (.*)\n(?:[^\n]*\n[ \t]*\^\n)?((?: .*\n)*)/gm;
  return [...log.matchAll(error)].map(([, file, line, heading, details]) => ({
    file,
    line: Number(line),
    message: `${heading}\n${details}`.replace(/^ +| +(?= )/gm, '').trimEnd(),
  }));
}
