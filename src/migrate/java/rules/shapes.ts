import type { Method } from '../../../java-source/model/symbols.js';
import type { Analysis } from '../analysis/analysis.js';
import { isA, isOldLibraryClass } from '../api/old-types.js';
import type { Form } from './forms.js';

/**
 * What becomes of a parameter: it stays, the context takes its place, or it is a local variable made from the context.
 * `values` is the reducer's iterator.
 */
export type Fate = 'stays' | 'values' | 'context' | 'fileSystem' | 'splitCount' | 'partName' | 'reader';

/** A method of the old API whose counterpart takes a context. */
export interface Shape {
  readonly face: string;
  readonly old: string;
  readonly name: string;
  readonly parameters: readonly Fate[];
  readonly context: Form;
  readonly throws: readonly string[];
}

export const TASK_EXCEPTIONS: readonly string[] = ['IOException', 'InterruptedException'];

function shape(
  face: string,
  names: string,
  context: Form,
  parameters: Fate[],
  throws: readonly string[] = TASK_EXCEPTIONS,
): Shape {
  const [old, name = old] = names.split(' ');
  return { face: `mapred.${face}`, old, name, parameters, context, throws };
}

const TASK = 'TaskInputOutputContext';
const ATTEMPT = 'TaskAttemptContext';

export const SETUP: Shape = shape('JobConfigurable', 'configure setup', TASK, ['context']);

/** A file format's own methods come first, since they declare fewer exceptions. */
const SHAPES: readonly Shape[] = [
  shape('Mapper', 'map', TASK, ['stays', 'stays', 'context', 'context']),
  shape('Reducer', 'reduce', TASK, ['stays', 'values', 'context', 'context']),
  shape('MapRunnable', 'run', TASK, ['reader', 'context', 'context']),
  ...['FileInputFormat', 'lib.CombineFileInputFormat'].flatMap((face) => [
    shape(face, 'getSplits', 'JobContext', ['context', 'splitCount'], ['IOException']),
    shape(face, 'listStatus', 'JobContext', ['context'], ['IOException']),
    shape(face, 'isSplitable', 'JobContext', ['fileSystem', 'stays'], []),
  ]),
  shape('InputFormat', 'getSplits', 'JobContext', ['context', 'splitCount']),
  shape('InputFormat', 'getRecordReader createRecordReader', ATTEMPT, ['stays', 'context', 'context']),
  shape('OutputFormat', 'getRecordWriter', ATTEMPT, ['fileSystem', 'context', 'partName', 'context']),
  shape('OutputFormat', 'checkOutputSpecs', 'JobContext', ['fileSystem', 'context']),
  shape('lib.MultipleOutputFormat', 'getBaseRecordWriter', ATTEMPT, ['fileSystem', 'context', 'stays', 'context']),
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
