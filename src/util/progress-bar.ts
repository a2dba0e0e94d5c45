const WIDTH = 20;

export function percent(fraction: number): string {
  return `${Math.floor(100 * fraction)}%`;
}

/** A bar for a terminal, and the percentage. */
export function progressBar(fraction: number): string {
  return `${'█'.repeat(Math.floor(WIDTH * fraction)).padEnd(WIDTH, '░')} ${percent(fraction)}`;
}
