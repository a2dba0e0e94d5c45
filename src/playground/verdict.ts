import type { Expected } from './lessons/lesson.js';
import type { Run } from './run-job.js';

/** One character for each byte, so that text which is not UTF-8 is compared exactly too. */
const byBytes = new TextDecoder('latin1');

/** How the old and the new program ended, in a sentence. An editor that is empty has no run. */
export function verdictOn([old, current]: (Run | undefined)[]): string {
  if (old?.problem && current?.problem) return 'Neither job finished: see the messages under the code.';
  if (old?.problem || current?.problem)
    return `The ${old?.problem ? 'old' : 'new'} job did not finish: see the message under its code.`;
  if (!old && !current) return 'There is no code to run.';
  if (![old, current].some((run) => run?.jobs.length)) return 'No job was submitted.';
  if (!old?.files || !current?.files) return `The ${old ? 'old' : 'new'} job finished.`;
  return compareOutput(old.files, current.files);
}

type Files = NonNullable<Run['files']>;

function compareOutput(...sides: Files[]): string {
  if (!sides.every(isPlainText)) return 'Both jobs finished. Output that is not plain text is not compared.';
  const [a, b] = sides.map(recordsOf);
  const agree = (view: (records: typeof a) => string[]): boolean => view(a).join('\n') === view(b).join('\n');
  const named = (records: typeof a): string[] => records.map(({ output, line }) => `${output}\0${line}`);
  if (agree(named)) return a.length > 0 ? 'Both APIs wrote the same records.' : 'Neither job wrote a record.';
  if (agree((records) => named(records).sort())) return 'Both APIs wrote the same records in another order.';
  if (agree((records) => records.map(({ line }) => `\0${line}`).sort()))
    return 'Both APIs wrote the same records, in files of other names.';
  return 'The two APIs wrote different records.';
}

/** Each line, with its file's name less the task's number. */
function recordsOf(files: Files): { output: string; line: string }[] {
  return [...files]
    .map(([name, bytes]) => ({ name: withoutTaskKind(name), lines: linesOf(byBytes.decode(bytes)) }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap(({ name, lines }) => lines.map((line) => ({ output: name.replace(/-\d{5}$/, ''), line })));
}

export function isPlainText(files: Files): boolean {
  return [...files].every(([name, bytes]) => isText(name, bytes));
}

/** SequenceFiles, Avro and compressed files can hold the same records in other bytes. */
function isText(name: string, bytes: Uint8Array): boolean {
  return (
    !/-\d{5}\.(?!txt|csv|tsv|json)/.test(name) && !/^(SEQ|Obj)[^ -~\t\n]/.test(byBytes.decode(bytes.subarray(0, 4)))
  );
}

function withoutTaskKind(name: string): string {
  return name.replace(/-[mr](?=-\d{5})/, '');
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

/** What a run wrote and printed, in the form in which an exercise expects it. */
export function asExpected({ files, stdout }: Run): Expected {
  const texts = [...(files ?? [])].map(([name, bytes]) => [name, new TextDecoder().decode(bytes)]);
  return { files: Object.fromEntries(texts), printed: stdout || undefined };
}

/** The first way in which a run falls short of an exercise, or undefined if it solves it. */
export function shortfallOf(run: Run, source: string, expected: Expected): string | undefined {
  if (!run.files) return 'The new job has to finish first.';
  if (/\bJobClient\s*[.(]/.test(source)) return 'The new job has to be submitted with Job, not with JobClient.';
  const byName = ({ files }: Expected): Map<string, string> =>
    new Map(Object.entries(files).map(([name, text]) => [withoutTaskKind(name), text]));
  const [wanted, written] = [expected, asExpected(run)].map(byName);
  const shown = (name: string): string => name.replace(/-(?=\d{5})/, '-*');
  for (const name of wanted.keys()) if (!written.has(name)) return `The new job should write a file ${shown(name)}.`;
  for (const name of run.files.keys()) {
    const text = wanted.get(withoutTaskKind(name));
    if (text === undefined) return `The new job should not write a file ${name}.`;
    const difference = firstDifference(text, written.get(withoutTaskKind(name)) ?? '', name);
    if (difference) return difference;
  }
  return expected.printed === undefined ? undefined : firstDifference(expected.printed, run.stdout, 'what it prints');
}

function firstDifference(wanted: string, actual: string, place: string): string | undefined {
  const [a, b] = [wanted, actual].map(linesOf);
  const index = (a.length > b.length ? a : b).findIndex((_, i) => a[i] !== b[i]);
  if (index < 0) return undefined;
  const shown = (line: string | undefined): string =>
    line === undefined ? 'missing' : `“${line.slice(0, 200).replaceAll('\t', ' ⇥ ')}”`;
  const should = a[index] === undefined ? 'should not be there' : `should be ${shown(a[index])}`;
  return `Line ${index + 1} of ${place} is ${shown(b[index])}, and ${should}.`;
}
