// Sorts numbers in one map task that spills often, and says whether another process made a spill for it. The property
// `twist` chooses what else goes on.
import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync } from 'node:fs';
import { IntWritable, LongWritable, Path, WritableComparator } from 'dualmr';
import { FileInputFormat, FileOutputFormat, IntSumReducer, Job, Mapper, Reducer } from 'dualmr/mapreduce';

appendFileSync('loads', '.');
// A helper, which loads no module of the job, cannot know of this.
WritableComparator.define(LongWritable, new LongWritable.DecreasingComparator());

const pause = (millis) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, millis);
const hasScratch = (name) => readdirSync('scratch', { recursive: true }).some((file) => name.test(file));
const wasHelped = () => hasScratch(/_m_\d+_\d-\d+-0$/);

function waitUntil(holds) {
  for (let left = 60_000; left > 0 && !holds(); left -= 10) pause(10);
}

function signalHelper(signal) {
  const tasks = execFileSync('pgrep', ['-P', `${process.ppid}`, '-f', 'task.js'], { encoding: 'utf8' });
  const helper = tasks
    .split('\n')
    .map(Number)
    .find((pid) => pid && pid !== process.pid);
  return helper && process.kill(helper, signal);
}

let twist = '';

export class Key {
  number = 0;

  write(output) {
    output.writeInt(this.number);
  }

  readFields(input) {
    this.number = input.readInt();
  }

  compareTo(other) {
    // Only the last records have numbers from 5000 on, so the first spills do not show these twists.
    if (twist === 'pinned' && (this.number === 5001) !== (other.number === 5001)) return this.number === 5001 ? -1 : 1;
    if (twist === 'tied' && this.number >= 5000 && other.number >= 5000) return 0;
    return this.number - other.number || (twist === 'apart' ? -1 : 0);
  }

  toString() {
    return `${this.number}`;
  }
}

export class Numbers extends Mapper {
  setup(context) {
    twist = context.getConfiguration().get('twist');
    this.isCounting = context.getCombinerClass() !== null;
    this.mayWait = context.getConfiguration().getBoolean('wait', false);
    this.key = new (context.getMapOutputKeyClass())();
  }

  map(_offset, line, context) {
    const [number, value] = `${line}`.split(' ').map(Number);
    if (this.key instanceof Key) this.key.number = twist === 'distinct' ? value - Number(value % 1000 === 999) : number;
    else this.key.set(number);
    // With the sign there, the next full buffer is handed over.
    if (value === 20_000 && this.mayWait) this.awaitIdleSlot(context);
    if (value === 24_000 && twist === 'killed') waitUntil(() => signalHelper('SIGKILL'));
    context.write(this.key, new IntWritable(this.isCounting ? 1 : value));
  }

  awaitIdleSlot(context) {
    waitUntil(() => {
      context.progress();
      return hasScratch(/idle-slot$/);
    });
  }

  cleanup(context) {
    if (context.getConfiguration().getBoolean('expect.help', false)) waitUntil(wasHelped);
    console.log(`Helped: ${wasHelped()}`);
    if (twist === 'stopped') signalHelper('SIGSTOP');
    if (twist === 'retry' && context.getTaskAttemptID().getId() === 0) throw new Error('The first attempt fails.');
  }
}

export class Copy extends Reducer {
  setup(context) {
    twist = context.getConfiguration().get('twist');
  }
}

export class OwnSum extends IntSumReducer {}

async function runOne(input, output) {
  const job = Job.getInstance();
  const conf = job.getConfiguration();
  const combiner = { library: IntSumReducer, own: OwnSum }[conf.get('combiner')];
  job.setMapperClass(Numbers);
  if (combiner) job.setCombinerClass(combiner);
  job.setReducerClass(combiner && !conf.get('twist') ? combiner : Copy);
  job.setOutputKeyClass({ int: IntWritable, long: LongWritable }[conf.get('key')] ?? Key);
  job.setOutputValueClass(IntWritable);
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  const succeeded = await job.waitForCompletion();
  console.log(`${job.getCounters()}`);
  return succeeded;
}

export async function main([input, ...outputs]) {
  return (await Promise.all(outputs.map((output) => runOne(input, output)))).every(Boolean) ? 0 : 1;
}
