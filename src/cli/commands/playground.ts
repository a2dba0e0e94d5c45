import { type Command, InvalidArgumentError } from 'commander';
import { servePlayground } from '../../playground/server.node.js';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

export function define(command: Command): void {
  command
    .description('Serves the playground to this machine only. Edit a job in both APIs, and step through both runs.')
    .option('--port <number>', 'the port to listen on (default: any free one)', parsePort)
    .addHelpText('after', '\nExample:\n  dualmr playground --port 8080')
    .action(async ({ port = 0 }: { port?: number }) => {
      const address = await servePlayground(port).catch((error: NodeJS.ErrnoException) => {
        throw error.code === 'EADDRINUSE'
          ? new Error(`Port ${port} is in use. Choose another, or leave out --port.`)
          : error;
      });
      console.log(address);
      console.error('Open that address in a browser. Ctrl+C stops the server.');
    });
}
