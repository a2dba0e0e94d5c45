import { Path } from 'dualmr';
import * as mapred from 'dualmr/mapred';
import * as mapreduce from 'dualmr/mapreduce';
import { newApi, oldApi } from '../core/support/apis.js';
import { filesIn, partsOf } from '../core/support/files.js';

function kit(api, create) {
  return {
    ...api,
    /** A job from `in` to `output` in a folder, as the API's own object, to go on defining. */
    define(folder, output = 'out') {
      const { job, conf, submit } = create();
      conf.setInt('mapreduce.map.maxattempts', 1);
      conf.setInt('mapreduce.reduce.maxattempts', 1);
      api.lib.FileInputFormat.setInputPaths(job, new Path(folder, 'in'));
      api.lib.FileOutputFormat.setOutputPath(job, new Path(folder, output));
      async function run() {
        const handle = submit();
        await handle.waitForCompletion();
        if (!handle.isSuccessful()) throw new Error(handle.getFailureInfo());
        return partsOf(filesIn(`${folder}/${output}`));
      }
      return { job, conf, submit, run };
    },
  };
}

export const oldKit = kit(oldApi, () => {
  const conf = new mapred.JobConf();
  return { job: conf, conf, submit: () => new mapred.JobClient().submitJob(conf) };
});

export const newKit = kit(newApi, () => {
  const job = mapreduce.Job.getInstance();
  const submit = () => {
    job.submit();
    return job;
  };
  return { job, conf: job.getConfiguration(), submit };
});

export const kits = [oldKit, newKit];
