import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/**
 * A way to the server that makes trouble. `trouble` gets each request's method and URL as one text, and may answer:
 * `{ status, code }` in the server's place, `'lose'` to hang up once the server has done the work, or `'cut'` to hang up
 * halfway through the body. Resolves with the variable that leads there.
 */
export async function troubled(endpoint, trouble) {
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = await buffer(request).catch(() => {});
    const how = body ? await trouble(`${method} ${url}`) : { status: 400 };
    if (how?.status)
      return response.writeHead(how.status).end(`<Error><Code>${how.code}</Code><Message>No</Message></Error>`);
    // Now and then MinIO never answers the next request on a kept connection.
    const options = { method, headers: { ...headers, connection: 'close' }, agent: false };
    const [answer] = await once(httpRequest(endpoint + url, options).end(body), 'response');
    const content = await buffer(answer);
    if (how === 'lose') return response.destroy();
    response.writeHead(answer.statusCode, answer.headers);
    if (how === 'cut') response.write(content.subarray(0, content.length >> 1), () => response.destroy());
    else response.end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { AWS_ENDPOINT_URL: `http://127.0.0.1:${server.address().port}` };
}
