import { once } from 'node:events';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { Configuration, FileSystem } from 'dualmr';
import { onTestFinished } from 'vitest';

/**
 * An HTTP server that plays a NameNode and its DataNodes, in a thread because the client blocks.
 *
 * `script(request, helpers)` cannot use variables from outside. It gets `{ method, path, query, url, nth }`, where `nth`
 * counts from 1 the requests with that op and role. It returns `{ status, json, text, location }`, and may ask to
 * `hangUp`, stay `silent`, or answer `early`, before the request's body has come.
 */
export async function mockHdfs(script, tls) {
  const { port1, port2 } = new MessageChannel();
  const workerData = { script: `${script}`, log: port2, tls };
  const worker = new Worker(new URL('mock-hdfs-server.js', import.meta.url), { workerData, transferList: [port2] });
  onTestFinished(() => worker.terminate());
  const [port] = await once(worker, 'message');
  const [address, requests] = [`127.0.0.1:${port}`, []];
  return {
    address,
    fs(properties = {}, uri = `webhdfs://${address}/`) {
      const conf = new Configuration();
      conf.set('dfs.http.client.failover.sleep.base.millis', '0');
      for (const [name, value] of Object.entries(properties)) conf.set(name, `${value}`);
      return FileSystem.get(uri, conf);
    },
    requests(op) {
      for (let entry = receiveMessageOnPort(port1); entry; entry = receiveMessageOnPort(port1))
        requests.push(entry.message);
      return requests.filter(({ query }) => !op || query.op === op);
    },
  };
}
