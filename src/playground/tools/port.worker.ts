import { decode } from '@jridgewell/sourcemap-codec';
import type { SourceFile } from '../../java-source/syntax/node.js';
import { classesOf } from '../../port/hadoop/table.js';
import { type PortedFile, port } from '../../port/port.js';
import type { Problem as PorterProblem } from '../../port/problem.js';
import { splitJava } from '../lessons/java-files.js';
import type { Module, Problem } from '../sandbox/protocol.js';
import { existsSync, readdirSync, readFileSync } from './node-stand-ins/fs.js';
import { packageFile } from './node-stand-ins/package-file.js';
import type { Ported } from './protocol.js';
import { serve } from './serve.js';
import { treeSitterStarted } from './tree-sitter.js';

const SUPPORT = packageFile('assets/java-support');
/** The support classes that reach into Hadoop's internals, written anew for dualmr's runtime. */
const STAND_INS = packageFile('src/playground/tools/java-stand-ins');

const describe = classesOf('dualmr/mapreduce');

/** What those need of dualmr's own, under names that Hadoop does not have. */
const OWN_CLASSES = [
  describe('class mapreduce.SettingsContext implements TaskAttemptContext', ['new(Configuration)'], {
    type: '@TaskAttemptContext',
    value: '@TaskAttemptContext',
  }),
  describe('class mapreduce.OldGroupsReducer<KI, VI, KO, VO> extends Reducer<KI, VI, KO, VO>', ['new()'], {
    type: '@Reducer<$0, $1, $2, $3>',
    value: '(class extends @Reducer { static groupsByFirstKey = true; })',
  }),
];

const LABELS: Record<PorterProblem['kind'], string> = {
  syntax: '',
  unported: 'Not ported: ',
  differs: 'May differ from Hadoop: ',
  note: 'Note: ',
};

/** The classes that migrated Java may use, in the package of the program. */
function supportFor(source: string): SourceFile[] {
  const declaration = source.match(/^package\s[^;]+;/m)?.[0] ?? '';
  return (readdirSync(SUPPORT) as string[]).map((name) => {
    const path = `${existsSync(`${STAND_INS}/${name}`) ? STAND_INS : SUPPORT}/${name}`;
    return { path, text: `${readFileSync(path, 'utf8')}`.replace('package support;', () => declaration) };
  });
}

serve(async (source): Promise<Ported> => {
  await treeSitterStarted;
  const parts = splitJava(source);
  const files = parts.map(({ path, text }) => ({ path, text, target: path.replace(/java$/, 'ts') }));
  const { ported, problems } = await port(files, { sources: supportFor(source), supplied: OWN_CLASSES });

  const editorLine = (file: string, line: number): number => {
    const part = parts.find(({ path }) => path === file);
    return part ? part.linesBefore + line : 0;
  };
  const moduleOf = ({ target, text, map }: PortedFile): Module => ({
    name: target,
    text,
    lines: decode(map.mappings).map(([[, file = -1, row = 0] = []]) => editorLine(map.sources[file], row + 1)),
  });
  const described = ({ kind, file, line, message }: PorterProblem): Problem => ({
    message: `${LABELS[kind]}${message.replace(/^syntax/, 'Syntax')}`,
    line: editorLine(file, line),
  });

  const own = problems.filter(({ file, line }) => editorLine(file, line) > 0);
  // As with a compiler, a statement that cannot be ported keeps the whole program from running.
  const error = own.find(({ kind }) => kind === 'syntax') ?? own.find(({ kind }) => kind === 'unported');
  const main = ported.find(({ isRunnable }) => isRunnable);
  return {
    modules: [...new Set([main ?? [], ported].flat())].map(moduleOf),
    problem: error
      ? described(error)
      : main
        ? undefined
        : { message: 'No class has a public static void main(String[] args).' },
    warnings: own.filter((each) => each !== error).map(described),
  };
});
