import type { Cost } from './measure.js';
import type { Program } from './program.js';

/** A program with its median costs. */
export type Timed = Program & Cost;

/** A finished case. */
export interface Outcome {
  /** The case's title. */
  title: string;
  /** Its programs, in the case's order. */
  programs: Timed[];
}

type Table = string[][];

const OTHER_PEERS: Program['engine'][] = ['spark', 'duckdb'];

/** A group of cases as Markdown: beside Hadoop, beside the other peers, and dualmr beside itself where no Hadoop ran. */
export function report(outcomes: Outcome[]): string {
  const withHadoop = outcomes.filter((outcome) => on('hadoop', outcome).length > 0);
  const withOthers = outcomes.filter((outcome) => otherPeers(outcome).length > 0);
  const alone = outcomes.filter((outcome) => !withHadoop.includes(outcome));
  return [besideHadoop(withHadoop), besideOthers(withOthers), besideFirst(alone)]
    .filter((table) => table.length > 1)
    .map(markdown)
    .join('\n\n');
}

/** Wall time, CPU time and peak memory, with their units. */
export function costCells({ wall, cpu, memory }: Cost): string[] {
  return [seconds(wall), seconds(cpu), `${Math.round(memory / 1e6)} MB`];
}

/** The geometric mean of the speed-ups on Hadoop, taking each case's slowest dualmr program. */
export function meanSpeedUp(outcomes: Outcome[]): string | undefined {
  const logs = outcomes.flatMap((outcome) =>
    on('hadoop', outcome).map((hadoop) => Math.log(hadoop.wall / slowest(outcome).wall)),
  );
  return logs.length > 1 ? times(Math.exp(logs.reduce((a, b) => a + b) / logs.length)) : undefined;
}

function besideHadoop(outcomes: Outcome[]): Table {
  const hasFloor = outcomes.some((outcome) => on('floor', outcome).length > 0);
  const head = ['Job', 'dualmr', 'Time', 'CPU', 'Memory', 'Hadoop', 'CPU', 'Memory', 'Speed-up', 'Memory share'];
  const rows = outcomes.flatMap((outcome) => {
    const [[hadoop], [floor]] = [on('hadoop', outcome), on('floor', outcome)];
    return on('dualmr', outcome).map((ours, index) => [
      index === 0 ? outcome.title : '',
      ours.label,
      ...costCells(ours),
      ...costCells(hadoop),
      `**${times(hadoop.wall / ours.wall)}**`,
      `${Math.round((100 * ours.memory) / hadoop.memory)}%`,
      ...(hasFloor ? [floor ? seconds(floor.wall) : ''] : []),
    ]);
  });
  return [hasFloor ? [...head, 'Floor'] : head, ...rows];
}

function besideOthers(outcomes: Outcome[]): Table {
  const rows = outcomes.flatMap((outcome) =>
    otherPeers(outcome).map((peer, index) => [
      index === 0 ? outcome.title : '',
      peer.label,
      ...costCells(peer),
      seconds(slowest(outcome).wall),
      `**${times(peer.wall / slowest(outcome).wall)}**`,
    ]),
  );
  return [['Job', 'Peer', 'Time', 'CPU', 'Memory', "dualmr's slowest", 'Speed-up'], ...rows];
}

function besideFirst(outcomes: Outcome[]): Table {
  const rows = outcomes.flatMap(({ title, programs }) =>
    programs
      .filter(({ engine }) => !OTHER_PEERS.includes(engine))
      .map((program, index, [first]) => [
        index === 0 ? title : '',
        program.label,
        ...costCells(program),
        ...(index === 0 ? ['', ''] : [times(program.wall / first.wall), times(program.cpu / first.cpu)]),
      ]),
  );
  return [['Job', 'Program', 'Time', 'CPU', 'Memory', 'Time ÷ first', 'CPU ÷ first'], ...rows];
}

function on(engine: Program['engine'], { programs }: Outcome): Timed[] {
  return programs.filter((program) => program.engine === engine);
}

function otherPeers(outcome: Outcome): Timed[] {
  return OTHER_PEERS.flatMap((engine) => on(engine, outcome));
}

function slowest(outcome: Outcome): Timed {
  return on('dualmr', outcome).reduce((a, b) => (b.wall > a.wall ? b : a));
}

function markdown([head, ...rows]: Table): string {
  const alignments = head.map((_, column) => (column < 2 ? '---' : '--:'));
  return [head, alignments, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function seconds(value: number): string {
  return `${value.toFixed(value < 10 ? 2 : 1)} s`;
}

function times(ratio: number): string {
  return `${ratio.toFixed(2)}x`;
}
