import { join } from 'node:path';
import { bindingsClasspath, cached, compileJava, run, runHadoop } from '../../scripts/hadoop/index.js';
import { FIXTURES } from '../records/support/visits.js';

const PACKAGES = ['pyarrow==27.0.0', 'fastavro==1.16.0', 'cramjam==2.15.1', 'backports.zstd==1.9.0'];

/** Runs commands of fixtures/programs/Visits.java, and returns what they print. */
export async function inJava(count, ...commands) {
  const classpath = await compileJava([join(FIXTURES, 'programs')], await bindingsClasspath());
  return (await runHadoop('Visits', [FIXTURES, `${count}`, ...commands.flat()], { classpath })).stdout;
}

/** Runs fixtures/programs/visits.py, and returns what it prints. */
export async function inPython(count, ...folders) {
  const install = ['-m', 'pip', 'install', '--quiet', '--no-compile', '--only-binary', ':all:', ...PACKAGES];
  const packages = await cached('python', PACKAGES, (target) => run('python3', [...install, '--target', target]));
  const args = [join(FIXTURES, 'programs/visits.py'), FIXTURES, `${count}`, ...folders];
  return (await run('python3', args, { env: { PYTHONPATH: packages, TZ: 'UTC' } })).stdout;
}
