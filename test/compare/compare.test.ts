import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { dualmr, input, project, write } from '../migrate/support.js';

const folder = project();
const wordCount = (api) => join(import.meta.dirname, `../../examples/word-count/word-count.${api}.ts`);
write(folder, { 'readings.ts': readFileSync(join(import.meta.dirname, 'fixtures/readings.ts')) });

let files = 0;

/** A job file: the mean temperature of each station, but for what these statements change. */
function job(statements = '') {
  const name = `job-${files++}.ts`;
  write(folder, {
    [name]: `import * as io from 'dualmr';
      import * as api from 'dualmr/mapreduce';
      import * as readings from './readings.js';
      export const main = readings.mainWith((job) => { const conf = job.getConfiguration(); ${statements} });`,
  });
  return name;
}

const compare = (...args) => dualmr(['compare', '--engine', 'thread', ...args, '--', input, '{output}'], folder);

describe.concurrent('two jobs', () => {
  test('are equal whatever their API calls the parts', async () => {
    const { status, stdout } = await compare(
      '-D',
      'mapreduce.job.reduces=3',
      wordCount('mapred'),
      wordCount('mapreduce'),
    );
    expect(stdout).toMatch(/^Equal: \d\d records/);
    expect(status).toBe(0);
  });

  test('show the first differing record with its blanks visible', async () => {
    const { status, stdout } = await compare(job(), job("conf.set(api.TextOutputFormat.SEPARATOR, ' ');"));
    expect(stdout).toContain(
      'first at record 1 of part-r-00000:\n  - bergen→10.666666666666666\n  + bergen·10.666666666666666\n',
    );
    expect(status).toBe(1);
  });

  test('with the same records in other parts differ only in order, which --unordered accepts', async () => {
    const jobs = [job(), job('job.setNumReduceTasks(3);')];
    expect(await compare(...jobs)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('the same 5 records in another order'),
    });
    expect((await compare('--unordered', ...jobs)).status).toBe(0);
  });

  test('with a record twice are different even under --unordered', async () => {
    const twice = job(
      `job.setNumReduceTasks(0); api.FileInputFormat.addInputPath(job, new io.Path(${JSON.stringify(join(input, 'south.txt'))}));`,
    );
    const { status, stdout } = await compare('--unordered', job('job.setNumReduceTasks(0);'), twice);
    expect(stdout).toContain('(13 against 18)');
    expect(stdout).toContain(`only in ${twice}:\n  + `);
    expect(stdout).toContain('counter Readings / Seen differs\n  - 13\n  + 18');
    expect(status).toBe(1);
  });

  test("differ by a counter of the user's in a package of Hadoop's, as in its examples", async () => {
    const [one, other] = ['A', 'B'].map((name) => job(`conf.set('group', 'org.apache.hadoop.examples.${name}');`));
    expect((await compare(one, other)).stdout).toContain('counter org.apache.hadoop.examples.A / Seen differs');
  });

  test('without reducers have their parts joined in the order of the input', async () => {
    const cut = job('job.setNumReduceTasks(0); api.FileInputFormat.setMaxInputSplitSize(job, 47);');
    expect((await compare(job('job.setNumReduceTasks(0);'), cut)).stdout).toBe(
      'Equal: 13 records and 1 user counter.\n',
    );
  });

  test('that write SequenceFiles are compared by their records', async () => {
    const binary = 'job.setOutputFormatClass(api.SequenceFileOutputFormat);';
    expect(
      (await compare(job(binary), job(`${binary} api.FileOutputFormat.setCompressOutput(job, true);`))).status,
    ).toBe(0);
    expect((await compare(job(binary), job(`${binary} job.setReducerClass(readings.First);`))).stdout).toContain(
      '+ bergen→9.0',
    );
  });

  test('are never equal if one fails, or both do', async () => {
    const failing = job("throw new Error('no licence');");
    expect(await compare(job(), failing)).toMatchObject({ status: 1, stdout: expect.stringContaining('no licence') });
    expect(await compare(failing, failing)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Both failed'),
    });
  });

  test('are not equal if every file is empty, whatever they count', async () => {
    const silent = job('job.setReducerClass(readings.Silent);');
    expect(await compare(silent, silent)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Every file is empty'),
    });
  });

  test('are compared by what they leave outside {output} too', async () => {
    const astray = (name, more) => job(`api.FileOutputFormat.setOutputPath(job, new io.Path('${name}')); ${more}`);
    const { status, stdout } = await compare(
      astray('one', ''),
      astray('other', 'job.setReducerClass(readings.First);'),
    );
    expect(stdout).toContain('{elsewhere 1}/part-*: the records differ');
    expect(status).toBe(1);
  });

  test('are stopped by --timeout, even in a loop that never yields', async () => {
    const { status, stdout } = await compare('--timeout', '1', '--json', job('for (;;);'), '--against', input);
    expect(JSON.parse(stdout)).toMatchObject({ equal: false, failures: [{ cause: 'it timed out after 1 s' }] });
    expect(status).toBe(1);
  });

  test('give their counters and differences as JSON', async () => {
    const { stdout } = await compare('--json', job(), job("conf.set('group', 'dualmr.Mine');"));
    expect(JSON.parse(stdout)).toMatchObject({
      equal: false,
      records: 5,
      differences: [
        { kind: 'counter', name: 'Readings / Seen' },
        { kind: 'counter', name: 'dualmr.Mine / Seen' },
      ],
      counters: [
        { group: 'Readings', name: 'Seen', values: [13, 0] },
        { group: 'dualmr.Mine', values: [0, 13] },
      ],
    });
  });

  test('that write doubles to SequenceFiles may be within --tolerance', async () => {
    const binary = 'job.setOutputFormatClass(api.SequenceFileOutputFormat);';
    const { stdout } = await compare(
      '--tolerance',
      '1e-9',
      job(binary),
      job(`${binary} conf.set('scale', '1.000000000001');`),
    );
    expect(stdout).toBe('Equal: 5 records and 1 user counter. The largest gap is 1.0e-12.\n');
  });

  test('are refused if the output is where no other process can read it', async () => {
    const astray = job(
      `api.FileOutputFormat.setOutputPath(job, new io.Path('mem:///', api.FileOutputFormat.getOutputPath(job).toUri().getPath()));`,
    );
    expect(await compare(astray, astray)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('wrote to mem:'),
    });
  });

  test('need {output} among their arguments', async () => {
    expect((await dualmr(['compare', job(), job(), '--', input, 'out'], folder)).status).toBe(2);
  });
});

describe.concurrent('--against', () => {
  const firsts = 'bergen\t9.0\nnice\t24.0\noslo\t14.0\nrome\t31.0\ntromso\t-3.0\n';
  const compressed =
    'job.setReducerClass(readings.First); api.FileOutputFormat.setCompressOutput(job, true); api.FileOutputFormat.setOutputCompressorClass(job, io.GzipCodec);';

  test('ignores markers and checksums, and reads compressed parts', async () => {
    write(folder, {
      'hadoop/part-00000.gz': gzipSync(firsts),
      'hadoop/.part-00000.gz.crc': 'crc',
      'hadoop/_SUCCESS': '',
    });
    expect(await compare(job(compressed), '--against', 'hadoop')).toMatchObject({
      status: 0,
      stdout: 'Equal: 5 records.\n',
    });
  });

  test('shows other line ends, and files that one side lacks', async () => {
    write(folder, { 'windows/part-00000': firsts.replaceAll('\n', '\r\n'), 'windows/rejects-m-00000': 'x\n' });
    const { status, stdout } = await compare(job('job.setReducerClass(readings.First);'), '--against', 'windows');
    expect(stdout).toContain('- bergen→9.0␍\n');
    expect(stdout).toContain('rejects-m-*: only windows has it');
    expect(status).toBe(1);
  });
});

describe.concurrent('--shake', () => {
  test('says so if it could not change the splits', async () => {
    const uncut = job('job.setNumReduceTasks(0); api.FileInputFormat.setMinInputSplitSize(job, 10_000);');
    const { stdout } = await compare('--shake', uncut);
    expect(stdout).toContain('The longest split could not be cut');
    expect(stdout).not.toContain('Unaffected by the splits');
    expect(stdout).toContain('Stable, as far as it could be shaken.');
  });

  test.each([
    ['passes word count', () => wordCount('mapred'), 0, 'Stable: every run gave the same output.'],
    [
      'catches a counter that counts tasks',
      () => job('job.setMapperClass(readings.CountingTasks);'),
      1,
      'The result depends on the splits.',
    ],
    [
      'catches an averaging combiner',
      () => job('job.setCombinerClass(readings.Mean);'),
      1,
      'The result depends on the splits and the number of combiner passes.',
    ],
    [
      'catches a reducer that depends on the order of values',
      () => job('job.setReducerClass(readings.First);'),
      1,
      'The result depends on the order of values.',
    ],
  ])('%s', async (_, file, expected, verdict) => {
    const { status, stdout } = await compare('--shake', file());
    expect(stdout.trimEnd().split('\n').at(-1)).toBe(verdict);
    expect(status).toBe(expected);
  });
});
