import zlib from 'node:zlib';

/** Why the program that runs this code cannot run task processes, if that is so. */
export function whyRuntimeIsUnfit(): string | undefined {
  const { bun, node } = process.versions;
  if (!bun && 'crc32' in zlib) return undefined;
  return `dualmr needs Node 20.19+ or 22.2+, but this is ${bun ? `Bun ${bun}` : `Node ${node}`}.`;
}
