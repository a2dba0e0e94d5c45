import { type Hdfs, startHdfs } from './hdfs.js';
import { Site } from './site.js';
import { type Spark, startSpark } from './spark.js';

/** HDFS and Spark, running on this machine's loopback addresses. */
export interface Cluster {
  site: Site;
  hdfs: Hdfs;
  spark: Spark;
  /** The variables that point dualmr and `spark-submit` at it. */
  env: Record<string, string>;
}

/** Fetches what is missing and starts every daemon. `site.stop()` ends them. */
export async function startCluster(site: Site = new Site()): Promise<Cluster> {
  try {
    const [hdfs, spark] = await Promise.all([startHdfs(site), startSpark(site)]);
    return { site, hdfs, spark, env: { HADOOP_CONF_DIR: hdfs.confFolder, ...spark.env } };
  } catch (error) {
    await site.stop();
    throw error;
  }
}
