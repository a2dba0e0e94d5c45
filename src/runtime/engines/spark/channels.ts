import { timingSafeEqual } from 'node:crypto';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { deserialize, serialize } from 'node:v8';

const KEEP_ALIVE_MS = 15_000;
const LENGTH_BYTES = 4;

/** Messages to and from Python: one JSON object a line. Returns the function that sends. */
export function jsonLines<In, Out>(socket: Socket, receive: (message: In) => void): (message: Out) => void {
  createInterface({ input: socket })
    .on('line', (line) => receive(JSON.parse(line)))
    .on('error', () => socket.destroy());
  return (message) => void socket.write(`${JSON.stringify(message)}\n`);
}

/**
 * Messages between an attempt and its driver, each a length and a structured clone. Returns the function that sends.
 * @param secret What the peer must send first. Nothing else of its is read before that.
 */
export function framed<In, Out>(socket: Socket, receive: (message: In) => void, secret = ''): (message: Out) => void {
  // A machine that fails says nothing, so only probes tell that it has gone.
  socket.setNoDelay(true).setKeepAlive(true, KEEP_ALIVE_MS);
  let expected: Buffer | undefined = secret ? Buffer.from(secret) : undefined;
  let length: number | undefined;
  socket.on('error', () => socket.destroy());
  socket.on('readable', () => {
    for (;;) {
      const wanted = expected?.length ?? length ?? LENGTH_BYTES;
      const bytes: Buffer | null = socket.read(wanted);
      if (!bytes) return;
      if (bytes.length < wanted || (expected && !timingSafeEqual(bytes, expected))) return void socket.destroy();
      if (expected) expected = undefined;
      else if (length === undefined) length = bytes.readUInt32BE();
      else {
        length = undefined;
        receive(deserialize(bytes));
      }
    }
  });
  return (message) => {
    const body = serialize(message);
    const head = Buffer.alloc(LENGTH_BYTES);
    head.writeUInt32BE(body.length);
    if (socket.writable) socket.write(Buffer.concat([head, body]));
  };
}
