import { byId } from './dom.js';

type Settings = Record<string, string>;

const COMBINER_PASSES = 'dualmr.combine.passes';

/** Each number field, the property that it sets, and how many of the field's units make one of the property's. */
const FIELDS = [
  // Both split formulas are capped by the block size, so this one property moves both.
  { field: byId<HTMLInputElement>('split-size'), property: 'fs.local.block.size', scale: 1 },
  { field: byId<HTMLInputElement>('reducers'), property: 'mapreduce.job.reduces', scale: 1 },
  { field: byId<HTMLInputElement>('buffer-size'), property: 'mapreduce.task.io.sort.mb', scale: 2 ** 20 },
];
const combiner = byId<HTMLInputElement>('use-combiner');

/** The properties that the controls stand for. An empty field sets none. */
export function readControls(): Settings {
  const filled = FIELDS.filter(({ field }) => field.value !== '');
  return {
    ...Object.fromEntries(filled.map(({ field, property, scale }) => [property, `${field.valueAsNumber / scale}`])),
    ...(combiner.checked ? {} : { [COMBINER_PASSES]: '0' }),
  };
}

export function setControls(settings: Settings): void {
  for (const { field, property, scale } of FIELDS) {
    field.value = property in settings ? `${Math.round(Number(settings[property]) * scale)}` : '';
  }
  combiner.checked = settings[COMBINER_PASSES] !== '0';
}

/** The command that does what the playground does. */
export function commandFor(settings: Settings): string {
  const options = Object.entries(settings).map(([name, value]) => `-D ${name}=${value} `);
  return `dualmr run ${options.join('')}job.ts input.txt output`;
}
