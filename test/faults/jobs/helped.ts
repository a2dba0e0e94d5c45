// Sorts numbers under a key class of its own, in one map task that spills often. Each process that compares keys before
// the mapper has finished leaves a file in the folder `compared`. The property `twist` chooses what else goes on.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { IntWritable, Path } from 'dualmr';
import { FileInputFormat, FileOutputFormat, IntSumReducer, Job, Mapper, Reducer } from 'dualmr/mapreduce';

const hidden = (() => {
  const state = { hasSigned: false, direction: 1 };
  return () => state;
})();

const pause = (millis) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, millis);

export class Key {
  /** A number that sorts before all others. */
  static first = -1;
  number = 0;

  write(output) {
    output.writeInt(this.number);
  }

  readFields(input) {
    this.number = input.readInt();
  }

  compareTo(other) {
    if (!hidden().hasSigned && !existsSync('mapped')) sign();
    hidden().hasSigned = true;
    const rank = ({ number }) => (number === Key.first ? -1 : number);
    return hidden().direction * (rank(this) - rank(other));
  }

  hashCode() {
    return this.number;
  }

  toString() {
    return `${this.number}`;
  }
}

function sign() {
  writeFileSync(`compared/${process.pid}`, '');
  if (existsSync('deadly') && !existsSync(`mapper-${process.pid}`)) process.kill(process.pid, 'SIGKILL');
}

function applyTwist(context) {
  const twist = context.getConfiguration().get('twist');
  if (twist === 'static') Key.first = 4999;
  if (twist === 'hidden') hidden().direction = -1;
  return twist;
}

export class Numbers extends Mapper {
  setup(context) {
    writeFileSync(`mapper-${process.pid}`, '');
    this.twist = applyTwist(context);
    this.isCounting = context.getCombinerClass() !== null;
    this.patience = context.getConfiguration().getInt('patience.ms', 0);
  }

  map(_offset, line, context) {
    const key = new Key();
    const [number, value] = `${line}`.split(' ').map(Number);
    key.number = number;
    context.write(key, new IntWritable(this.isCounting ? 1 : value));
    if (value % 500 === 0) this.waitForHelper(20);
  }

  cleanup(context) {
    this.waitForHelper(this.patience);
    if (this.twist === 'retry' && context.getTaskAttemptID().getId() === 0) throw new Error('The first attempt fails.');
    writeFileSync('mapped', '');
  }

  waitForHelper(millis) {
    for (let left = millis; left > 0 && readdirSync('compared').length < 2; left -= 10) pause(10);
  }
}

export class Copy extends Reducer {
  setup(context) {
    applyTwist(context);
  }
}

export class OwnSum extends IntSumReducer {}

async function runOne(input, output) {
  const job = Job.getInstance();
  const combiner = { library: IntSumReducer, own: OwnSum }[job.getConfiguration().get('combiner')];
  job.setMapperClass(Numbers);
  if (combiner) job.setCombinerClass(combiner);
  job.setReducerClass(combiner ?? Copy);
  job.setOutputKeyClass(Key);
  job.setOutputValueClass(IntWritable);
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  const succeeded = await job.waitForCompletion();
  console.log(`${job.getCounters()}`);
  return succeeded;
}

export async function main([input, ...outputs]) {
  mkdirSync('compared');
  return (await Promise.all(outputs.map((output) => runOne(input, output)))).every(Boolean) ? 0 : 1;
}
