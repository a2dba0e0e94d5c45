#!/usr/bin/env node
import { esbuild } from '../runtime/slots/process/esbuild.js';
import { warmUp } from '../runtime/slots/process/pool.js';
import { whyRuntimeIsUnfit } from '../util/unfit-runtime.node.js';

const unfit = whyRuntimeIsUnfit();
if (unfit) {
  console.error(unfit);
  process.exit(1);
}

const isJava = process.argv.some((arg) => arg.endsWith('.java'));

// A task process and the bundler's take as long to start as the rest of the command, so they start first.
if (['run', 'streaming'].includes(process.argv[2])) warmUp(...(isJava ? ['dualmr/java'] : []));

// Java is mostly found bundled in the cache.
if (process.argv[2] === 'run' && !isJava) esbuild().initialize({});

const { main } = await import('./main.js');
await main(process.argv.slice(2));
