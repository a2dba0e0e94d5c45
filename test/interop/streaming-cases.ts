// Streaming command lines that dualmr and Hadoop's own jar both run.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileJava, parseCounters, readOutput, run, runHadoop, userCounters } from '../../scripts/hadoop/index.js';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const SCRIPTS = fileURLToPath(new URL('../streaming/fixtures/scripts', import.meta.url));
const LIB = 'org.apache.hadoop.mapred.lib';

/** Cuts at spaces, but not inside «». */
const words = (line: string) => Array.from(line.matchAll(/«(.*?)»|\S+/gs), ([word, quoted]) => quoted ?? word);

export const streamingCases: Record<string, string> = {
  'word count with a combiner':
    '-files s/words.awk,s/sum.awk -input in/prose -mapper «awk -f words.awk» -combiner «awk -f sum.awk» -reducer «awk -f sum.awk» -numReduceTasks 2',
  'counters, variables and shipped files':
    '-D my.own-setting=7 -files s/lookup.txt#lookup,s/report.sh -input in/table -mapper report.sh -cmdenv COLOUR=red -reducer NONE',
  'the older -file and -jobconf':
    '-input in/prose -file s/words.awk s/sum.awk -mapper «awk -f words.awk» -jobconf mapred.reduce.tasks=3',
  'secondary sort by fields': `-D stream.map.output.field.separator=. -D stream.num.map.output.key.fields=3 -D map.output.key.field.separator=.
    -D mapreduce.partition.keypartitioner.options=-k1,1 -D mapreduce.job.reduces=2 -D mapreduce.partition.keycomparator.options=-k2,2nr
    -D mapreduce.job.output.key.comparator.class=org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedComparator
    -input in/dotted -mapper cat -reducer /bin/cat -partitioner ${LIB}.KeyFieldBasedPartitioner`,
  'separators on both sides': `-D stream.map.input.field.separator=:: -D stream.reduce.input.field.separator=, -D stream.reduce.output.field.separator=,
    -D stream.num.reduce.output.key.fields=2 -inputformat KeyValueTextInputFormat -input in/table -mapper cat -reducer «sed 's/-/, minus /'»`,
  'offsets as keys': '-D stream.map.input.ignoreKey=false -input in/dotted -mapper cat -numReduceTasks 0',
  'bytes that are not UTF-8': '-input in/binary -mapper cat -reducer cat',
  'CR and CRLF in the output':
    '-input in/dotted -mapper «awk \'{ printf "%s\\r%d\\r\\n\\nend", $0, NR }\'» -reducer NONE',
  'a reducer without input': '-input in/empty -mapper «echo only» -reducer «wc -l» -numReduceTasks 3',
  'an empty reducer and combiner': '-input in/dotted -mapper cat -combiner «» -reducer «»',
  'lazy output': '-input in/empty -mapper «echo only» -reducer cat -numReduceTasks 3 -lazyOutput',
  'a tolerated exit status':
    '-D stream.non.zero.exit.is.failure=false -input in/prose -mapper «sh -c "grep oak; exit 3"»',
  "Hadoop's classes as steps": `-D mapred.mapoutput.key.class=org.apache.hadoop.io.Text -input in/keyed
    -inputformat org.apache.hadoop.mapred.KeyValueTextInputFormat
    -mapper ${LIB}.InverseMapper -reducer «cut -f2,1»`,
  aggregate: '-files s/aggregates.awk -input in/table -mapper «awk -f aggregates.awk» -reducer aggregate',
  'raw bytes': '-io rawbytes -input in/binary -inputformat KeyValueTextInputFormat -mapper cat -reducer cat',
  'typed bytes':
    '-io typedbytes -input in/keyed -inputformat KeyValueTextInputFormat -mapper cat -combiner cat -reducer cat -numReduceTasks 2',
  'typed bytes of every type':
    '-D stream.map.output=typedbytes -files s/typed.sh -input in/empty -mapper «sh typed.sh» -reducer NONE',
  'typed bytes as the mapper gets them':
    '-D stream.map.input=typedbytes -input in/dotted -mapper «od -An -v -tx1» -reducer NONE',
  'any input': '-inputformat org.apache.hadoop.streaming.AutoInputFormat -input in/dotted -mapper cat',
  'XML elements':
    '-input in/xml -inputreader «StreamXmlRecordReader,begin=<tree ,end=</tree>» -mapper cat -reducer NONE',
  'XML elements by pattern':
    '-input s/trees.xml -inputreader «StreamXmlRecordReader,begin=<tree[ >],end=</tree>,slowmatch=true» -mapper cat -reducer NONE',
  'keys only':
    '-D stream.map.output=keyonlytext -D stream.reduce.input=keyonlytext -D stream.reduce.output=keyonlytext -input in/table -mapper «cut -f1,2» -reducer uniq',
};

const argsOf = (name: string, output: string) => [...words(streamingCases[name]), '-output', output];
const resultOf = (log: string, output: string) => ({
  files: readOutput(output),
  counters: userCounters(parseCounters(log)),
});

/** Adds the scripts to a folder that has the input under `in`. */
export function addScripts(cwd: string): void {
  cpSync(SCRIPTS, join(cwd, 's'), { recursive: true });
}

/** Each case's output files and user counters, from one JVM. */
export async function streamingOnHadoop(cwd: string) {
  const cases = Object.keys(streamingCases).map((name, i) => ({
    name,
    file: join(cwd, `args-${i}`),
    output: join(cwd, `hadoop-${i}`),
  }));
  for (const { name, file, output } of cases) writeFileSync(file, argsOf(name, output).join('\0'));
  const classpath = await compileJava([new URL('fixtures/streaming/StreamingCases.java', import.meta.url)]);
  const { stderr } = await runHadoop(
    'StreamingCases',
    cases.map(({ file }) => file),
    { classpath, cwd },
  );
  const logs = stderr.split(/^CASE$/m).slice(1);
  return Object.fromEntries(cases.map(({ name, output }, i) => [name, resultOf(logs[i], output)]));
}

/** One case's output files and user counters. */
export async function streamingOnDualmr(name: string, cwd: string, output: string) {
  const { stderr } = await run(process.execPath, [CLI, 'streaming', ...argsOf(name, output)], {
    cwd,
    env: { LC_ALL: 'C.UTF-8' },
  });
  return resultOf(stderr, output);
}
