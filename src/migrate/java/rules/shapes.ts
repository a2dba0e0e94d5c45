import { CALLBACKS, type Face, type Parameter } from '../../../api-map/callbacks.js';
import type { Method } from '../../../java-source/model/symbols.js';
import type { Analysis } from '../analysis/analysis.js';
import { isA, isOldLibraryClass } from '../api/old-types.js';
import type { Form } from './forms.js';

/** A method of the old API whose counterpart takes a context. */
export interface Shape {
  readonly face: string;
  readonly old: string;
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly context: Form;
  readonly throws: readonly string[];
}

export const TASK_EXCEPTIONS: readonly string[] = ['IOException', 'InterruptedException'];

const TASK = 'TaskInputOutputContext';

function shape(face: string, callbacks: Face, old: string, throws: readonly string[] = TASK_EXCEPTIONS): Shape {
  const { parameters, becomes: name = old, context } = CALLBACKS[callbacks][old];
  const form = context === 'Context' || context === 'MapContext' ? TASK : context;
  return { face: `mapred.${face}`, old, name, parameters, context: form, throws };
}

export const SETUP: Shape = shape('JobConfigurable', 'Mapper', 'configure');

/** A file format's own methods come first, since they declare fewer exceptions. */
const SHAPES: readonly Shape[] = [
  shape('Mapper', 'Mapper', 'map'),
  shape('Reducer', 'Reducer', 'reduce'),
  shape('MapRunnable', 'MapRunnable', 'run'),
  ...['FileInputFormat', 'lib.CombineFileInputFormat'].flatMap((face) => [
    shape(face, 'InputFormat', 'getSplits', ['IOException']),
    shape(face, 'InputFormat', 'listStatus', ['IOException']),
    shape(face, 'InputFormat', 'isSplitable', []),
  ]),
  ...['getSplits', 'getRecordReader'].map((name) => shape('InputFormat', 'InputFormat', name)),
  ...['getRecordWriter', 'checkOutputSpecs'].map((name) => shape('OutputFormat', 'OutputFormat', name)),
  shape('lib.MultipleOutputFormat', 'OutputFormat', 'getBaseRecordWriter'),
];

/** The shape of a method of the old API, or of one that implements it. A host's methods remain ordinary ones. */
export function shapeOf({ components, moves }: Analysis, method: Method | undefined): Shape | undefined {
  const old = method?.node ? components.oldMethodOf(method) : method;
  if (!method || !old || !isOldLibraryClass(old.owner)) return undefined;
  const found = SHAPES.find(
    (each) => each.old === old.name && each.parameters.length === old.parameters.length && isA(old.owner, each.face),
  );
  return found?.context === TASK && moves.delegates(method.owner) ? undefined : found;
}
