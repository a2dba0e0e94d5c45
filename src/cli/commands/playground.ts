import { type Command, InvalidArgumentError, Option } from 'commander';
import { servePlayground, writePlayground } from '../../playground/server.node.js';

/** A browser keeps edits by address, so the port is the same each time. */
const USUAL_PORT = 8642;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

async function serve(lessons: string | undefined, port: number | undefined): Promise<string> {
  try {
    return await servePlayground(port ?? USUAL_PORT, lessons);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    if (port !== undefined) throw new Error(`Port ${port} is in use. Choose another, or leave out --port.`);
    console.error(`Port ${USUAL_PORT} is in use, so this is another. Edits that were made there do not show here.`);
    return servePlayground(0, lessons);
  }
}

export function define(command: Command): void {
  command
    .description('Serves the playground to this machine only. Edit a job in both APIs, and step through both runs.')
    .argument('[folder]', 'a folder of your own lessons, in place of the built-in ones')
    .option('--port <number>', `the port to listen on (default: ${USUAL_PORT}, or any free one)`, parsePort)
    .addOption(
      new Option('--out <folder>', 'write it as files for a static host, and do not serve it').conflicts('port'),
    )
    .addHelpText('after', '\nExamples:\n  dualmr playground --port 8080\n  dualmr playground my-lessons --out public')
    .action(async (lessons: string | undefined, { port, out }: { port?: number; out?: string }) => {
      if (out !== undefined) {
        writePlayground(out, lessons);
        return console.error(`Wrote the playground to ${out}. Open its index.html, or copy it to any web host.`);
      }
      console.log(await serve(lessons, port));
      console.error('Open that address in a browser. Ctrl+C stops the server.');
    });
}
