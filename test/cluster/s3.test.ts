import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sparkHome } from '../../scripts/hadoop/index.js';
import { defines, dualmr } from '../core/support/command.js';
import { filesIn, folderWith } from '../core/support/files.js';
import { NO_KEYS } from '../file-systems/aws-environment.js';
import { KEYS, useMinio } from '../s3/minio.js';
import { jobFile } from './support.js';

const minio = useMinio();

test("a job with failing attempts runs on Spark over S3, with keys that only the driver's profile has", async () => {
  const input = { 'in/a': 'one\ntwo\nthree\n', 'in/b': 'four\nfive\n' };
  const [bucket, cwd] = [await minio.newBucket(input), folderWith(input)];
  const profiles = join(cwd, 'credentials');
  writeFileSync(
    profiles,
    `[default]\naws_access_key_id=${KEYS.accessKeyId}\naws_secret_access_key=${KEYS.secretAccessKey}`,
  );
  const job = ['-Dmapreduce.job.reduces=2', jobFile('trouble.ts')];
  const options = defines({
    'dualmr.engine': 'spark',
    'dualmr.spark.verbose': true,
    'spark.master': 'local[2,4]',
    'spark.ui.enabled': false,
    'spark.executorEnv.AWS_SHARED_CREDENTIALS_FILE': '/dev/null',
    'spark.hadoop.fs.s3a.secret.key': KEYS.secretAccessKey,
    'trouble.notes': folderWith(),
    'trouble.throw': 'm0_0|r1_0',
  });
  const spark = { SPARK_HOME: await sparkHome(), SPARK_LOCAL_IP: '127.0.0.1', SPARK_PRINT_LAUNCH_COMMAND: '1' };
  const env = { ...spark, ...NO_KEYS, AWS_SHARED_CREDENTIALS_FILE: profiles };
  const { status, stderr } = await dualmr(['run', ...options, ...job, `s3a://${bucket}/in`, `s3a://${bucket}/out`], {
    env,
  });
  expect(status, stderr).toBe(0);
  expect(stderr).toMatch(/Spark Command: [\s\S]*2 attempts failed on the way/);
  expect(stderr).not.toContain(KEYS.secretAccessKey);

  await dualmr(['run', ...job, 'in', 'out'], { cwd });
  expect(await minio.files(bucket, 'out')).toEqual(filesIn(join(cwd, 'out')));
  expect(minio.pendingUploads()).toBe(0);
});
