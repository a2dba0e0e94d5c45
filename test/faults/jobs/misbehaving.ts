// A job in which the property `misbehave` names what the mapper of the line "here" does on its first attempts.
import { spawn } from 'node:child_process';
import { scrypt } from 'node:crypto';
import { appendFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Configuration, Path, Text } from 'dualmr';
import { FileInputFormat, FileOutputFormat, Job, KeyValueTextInputFormat, Mapper } from 'dualmr/mapreduce';

let tasksSeen = 0;

const sleep = (millis) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, millis);

function crawl(context, millis) {
  for (const end = Date.now() + millis; Date.now() < end; sleep(20)) context.progress();
}

const MISBEHAVIOURS = {
  none() {},
  throw() {
    throw new RangeError('a plain bug');
  },
  spin() {
    for (;;);
  },
  crawl: (context) => crawl(context, 2500),
  straggle: (context) => crawl(context, 600_000),
  exit: () => process.exit(0),
  reject() {
    Promise.reject(new Error('nobody caught this'));
  },
  late(context) {
    setTimeout(() => context.write(new Text('late'), new Text()), 20);
  },
  pooled(context) {
    scrypt('a', 'b', 8, () => context.write(new Text('late'), new Text()));
  },
  hoard() {
    for (const kept = []; ; ) kept.push(new Array(100_000).fill(kept.length));
  },
  /** Starts a program, tells both process ids, and never ends. */
  linger(context) {
    const child = spawn('sleep', ['600'], { stdio: 'ignore' });
    writeFileSync(context.getConfiguration().get('pids'), `${process.pid} ${child.pid}`);
    for (;;);
  },
  damage(context) {
    const parent = context.getConfiguration().get('mapreduce.cluster.local.dir');
    for (const name of readdirSync(parent, { recursive: true }).filter((name) => name.includes('attempt'))) {
      writeFileSync(join(parent, name), 'X', { flag: 'r+' });
    }
  },
  direct(context) {
    const file = new Path(FileOutputFormat.getOutputPath(context), 'direct');
    file.getFileSystem(context.getConfiguration()).create(file).close();
    if (context.getConfiguration().getBoolean('then.fail', false)) MISBEHAVIOURS.throw();
  },
};

export class Misbehaving extends Mapper {
  setup() {
    globalThis.tasksSeen = (globalThis.tasksSeen ?? 0) + 1;
    tasksSeen += globalThis.tasksSeen;
    // A timer that is left running must not hold the task up.
    setInterval(() => {}, 10);
  }

  map(key, _value, context) {
    const conf = context.getConfiguration();
    const attempt = context.getTaskAttemptID().getId();
    context.getCounter('Test', 'lines').increment(1);
    context.write(key, new Text(`${tasksSeen}`));
    if (`${key}` !== 'here') return;
    appendFileSync(join(FileOutputFormat.getWorkOutputPath(context).toUri().getPath(), 'side'), `attempt ${attempt}`);
    if (attempt < conf.getInt('times', 99)) MISBEHAVIOURS[conf.get('misbehave', 'none')](context);
  }
}

export async function main([input, output]) {
  const job = Job.getInstance(new Configuration());
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setMapperClass(Misbehaving);
  job.setOutputKeyClass(Text);
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  job.submit();
  const killAfter = job.getConfiguration().getInt('kill.after', 0);
  if (killAfter > 0) setTimeout(() => job.killJob(), killAfter);
  const succeeded = await job.waitForCompletion(true);
  console.log(job.getJobState());
  return succeeded ? 0 : 1;
}
