import * as http from 'node:http';
import * as https from 'node:https';
import { text } from 'node:stream/consumers';
import { parentPort, workerData } from 'node:worker_threads';

const { script, log, tls } = workerData;
const answer = new Function(`return ${script}`)();
const counts = new Map();

async function serve(incoming, response) {
  const url = new URL(incoming.url, `${tls ? 'https' : 'http'}://${incoming.headers.host}`);
  const query = Object.fromEntries(url.searchParams);
  const role = `${query.op} ${query.datanode}`;
  counts.set(role, (counts.get(role) ?? 0) + 1);
  const request = { method: incoming.method, path: url.pathname, query, url: url.href, nth: counts.get(role) };
  const helpers = {
    toDataNode: (origin = url.origin) => ({ status: 307, location: `${origin}${incoming.url}&datanode=true` }),
    exception: (status, exception, message) => ({ status, json: { RemoteException: { exception, message } } }),
    status: (type, length = 0) => ({ json: { FileStatus: { type, length, blockSize: 1024 } } }),
    missing: { status: 404, json: { RemoteException: { exception: 'FileNotFoundException', message: 'None' } } },
  };
  const reply = answer(request, helpers);
  if (reply.early) log.postMessage(request);
  else log.postMessage({ ...request, body: await text(incoming).catch(() => undefined) });
  if (reply.silent) return;
  const { status = 200, json, text: body = json ? JSON.stringify(json) : '', location, hangUp } = reply;
  if (hangUp && !body) return void incoming.socket.destroy();
  if (reply.early) return void response.writeHead(status, { 'content-length': body.length }).write(body);
  response.writeHead(status, location ? { location } : {});
  if (hangUp) response.write(body, () => incoming.socket.end());
  else response.end(body);
}

const server = tls ? https.createServer(tls, serve) : http.createServer(serve);
server.listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port));
