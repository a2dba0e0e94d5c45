import { Path } from 'dualmr';
import { Job, MultipleInputs, TextInputFormat } from 'dualmr/mapreduce';
import { expect, test } from 'vitest';
import { newApi } from '../core/support/apis.js';

test('a few kept keys do not keep the buffers that they were read from', async () => {
  const lines = Buffer.alloc(240 << 20, `${'x'.repeat(999)}\n`);
  const kept = [];
  let seen = 0;
  const mapper = newApi.mapper((key) => seen++ % 50 === 0 && kept.push(key));
  await newApi.run(lines, { mapper, reducers: 0, properties: { 'fs.local.block.size': '1g' } });
  const buffers = new Set(kept.map((key) => key.bytes.buffer));
  expect(new Set(kept.map(String))).toEqual(new Set(['x'.repeat(999)]));
  expect([...buffers].reduce((sum, buffer) => sum + buffer.byteLength, 0)).toBeLessThan(lines.length / 2);
});

// At a quadratic cost, this would take hours.
test('a job takes 50,000 cache files and input paths, one call at a time', () => {
  const job = Job.getInstance();
  for (let i = 0; i < 50_000; i++) {
    job.addCacheFile(`/cache/${i}`);
    MultipleInputs.addInputPath(job, new Path(`/in/${i}`), TextInputFormat);
  }
  const copy = Job.getInstance(job.getConfiguration());
  MultipleInputs.addInputPath(job, new Path('/in/last'), TextInputFormat);
  MultipleInputs.addInputPath(copy, new Path('/in/last'), TextInputFormat);
  MultipleInputs.addInputPath(copy, new Path('/in/7'), TextInputFormat);
  const formats = copy.getConfiguration().getStrings('mapreduce.input.multipleinputs.dir.formats');
  expect([job.getCacheFiles().length, formats.length]).toEqual([50_000, 50_001]);
});
