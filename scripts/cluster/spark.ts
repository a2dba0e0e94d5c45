import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sparkHome } from '../hadoop/index.js';
import type { Daemon } from './daemon.js';
import { freePorts } from './ports.js';
import type { Site } from './site.js';

/** The workers share their addresses with two DataNodes, one on each rack. */
const WORKER_HOSTS = ['127.0.0.2', '127.0.0.4'];

/** A running Spark standalone cluster. */
export interface Spark {
  /** Such as `spark://127.0.0.1:40125`. */
  master: string;
  /** The master's web page. */
  ui: string;
  /** What `spark-submit` needs to use this cluster and stay on loopback. */
  env: Record<string, string>;
  workers: Daemon[];
  /** Starts a worker in the place of `workers[i]`, which has been killed. */
  restartWorker(i: number): Promise<void>;
}

/** Starts a master and two workers of one core each. */
export async function startSpark(site: Site): Promise<Spark> {
  const [port, uiPort] = await freePorts(2);
  const master = `spark://127.0.0.1:${port}`;
  const env = {
    SPARK_HOME: await sparkHome(),
    SPARK_CONF_DIR: join(site.folder, 'spark-conf'),
    SPARK_LOCAL_IP: '127.0.0.1',
  };
  const flags = site.jvmFlags.join(' ');
  const defaults = {
    'spark.master': master,
    'spark.master.rest.enabled': false,
    'spark.ui.enabled': false,
    'spark.driver.host': '127.0.0.1',
    'spark.driver.extraJavaOptions': flags,
    'spark.executor.extraJavaOptions': flags,
  };
  await mkdir(env.SPARK_CONF_DIR);
  const lines = Object.entries(defaults).map(([name, value]) => `${name} ${value}\n`);
  await writeFile(join(env.SPARK_CONF_DIR, 'spark-defaults.conf'), lines.join(''));

  function start(name: string, main: string, host: string, args: string[]): Daemon {
    const argv = [join(env.SPARK_HOME, 'bin/spark-class'), `org.apache.spark.deploy.${main}`, '--host', host, ...args];
    return site.start(name, argv, {
      ...env,
      SPARK_LOCAL_IP: host,
      SPARK_LOCAL_HOSTNAME: host,
      SPARK_LOCAL_DIRS: join(site.folder, name, 'local'),
      SPARK_DAEMON_MEMORY: '512m',
      SPARK_DAEMON_JAVA_OPTS: flags,
    });
  }

  const workers: Daemon[] = [];
  let started = 0;
  async function startWorker(i: number): Promise<void> {
    const name = `worker-${++started}`;
    const resources = ['--cores', '1', '--memory', '2g', '--work-dir', join(site.folder, name, 'work')];
    workers[i] = start(name, 'worker.Worker', WORKER_HOSTS[i], [...resources, '--webui-port', '0', master]);
    await workers[i].logs(/Successfully registered with master/);
  }

  const ports = ['--port', `${port}`, '--webui-port', `${uiPort}`];
  await start('master', 'master.Master', '127.0.0.1', ports).logs(/Successfully started service 'sparkMaster'/);
  await Promise.all(WORKER_HOSTS.map((_, i) => startWorker(i)));
  return { master, ui: `http://127.0.0.1:${uiPort}`, env, workers, restartWorker: startWorker };
}
