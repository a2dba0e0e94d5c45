#!/usr/bin/env node
import { warmUp } from '../runtime/engines/process/pool.js';

// A task process takes as long to start as everything else before the first task, so it starts first.
if (['run', 'streaming'].includes(process.argv[2])) warmUp();

const { main } = await import('./main.js');
await main(process.argv.slice(2));
