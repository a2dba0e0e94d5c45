import { Components } from './components.js';
import { findJobs, type Job } from './jobs.js';
import { Moves } from './moves.js';
import { Pieces } from './pieces.js';
import type { Program } from './program.js';
import { Reach } from './reach.js';
import { Values } from './values.js';

/** All that is known of a program before anything is decided. */
export interface Analysis {
  readonly program: Program;
  readonly values: Values;
  readonly components: Components;
  readonly moves: Moves;
  readonly reach: Reach;
  readonly pieces: Pieces;
  readonly jobs: readonly Job[];
}

export function analyse(program: Program): Analysis {
  const values = new Values(program);
  const components = new Components(program);
  const pieces = new Pieces(program, components, values);
  return {
    program,
    values,
    components,
    moves: new Moves(program, components),
    reach: new Reach(program, components),
    pieces,
    jobs: findJobs(program, values),
  };
}
