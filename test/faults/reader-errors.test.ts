import { join } from 'node:path';
import { Path, Text } from 'dualmr';
import { FileInputFormat, FileOutputFormat, Job, LineRecordReader, Mapper, TextInputFormat } from 'dualmr/mapreduce';
import { expect, test } from 'vitest';
import { folderWith } from '../core/support/files.js';

class PickyReader extends LineRecordReader {
  getCurrentValue() {
    const line = super.getCurrentValue();
    if (`${line}` === 'bad') throw new Error('Cannot parse the record.');
    return line;
  }
}

class PickyFormat extends TextInputFormat {
  createRecordReader() {
    return new PickyReader();
  }
}

class Swallowing extends Mapper {
  run(context) {
    try {
      while (context.nextKeyValue()) context.write(null, new Text(context.getCurrentValue()));
    } catch {}
  }
}

test.for([
  ['one\ntwo\n', true],
  ['one\nbad\ntwo\n', false],
])('under a record loop that swallows errors, a job on %j succeeds: %s', async ([text, succeeds]) => {
  const folder = folderWith({ in: text });
  const job = Job.getInstance();
  job.setInputFormatClass(PickyFormat);
  job.setMapperClass(Swallowing);
  job.setNumReduceTasks(0);
  FileInputFormat.addInputPath(job, new Path(join(folder, 'in')));
  FileOutputFormat.setOutputPath(job, new Path(join(folder, 'out')));
  expect(await job.waitForCompletion(false)).toBe(succeeds);
});
