import { percent, progressBar } from '../../util/progress-bar.js';

const PLAIN_INTERVAL_MS = 2000;

let barIsShown = false;
let lastPlainLine = 0;

/** Draws bars on a terminal, and elsewhere writes a line now and then. With undefined, it clears the bars away. */
export function showProgress(progress: { map: number; reduce: number | undefined } | undefined): void {
  const phases = Object.entries(progress ?? {}).filter((phase): phase is [string, number] => phase[1] !== undefined);
  if (process.stderr.isTTY) {
    const line = phases.map(([name, fraction]) => `${name} ${progressBar(fraction)}`).join('  ');
    if (barIsShown || progress) process.stderr.write(`\r${line}\x1b[K`);
    barIsShown = progress !== undefined;
  } else if (
    progress &&
    (Date.now() - lastPlainLine >= PLAIN_INTERVAL_MS || phases.every(([, fraction]) => fraction === 1))
  ) {
    lastPlainLine = Date.now();
    console.error(phases.map(([name, fraction]) => ` ${name} ${percent(fraction)}`).join(''));
  }
}
