import type { Configuration } from '../../conf/index.js';
import { javaNameOf } from '../../java-base/classes.js';
import { componentClass } from '../model/component-classes.js';

/** Whether the job reads with either API's TextInputFormat, whose keys are only offsets. */
export function readsPlainLines(conf: Configuration): boolean {
  const format = componentClass(conf, 'inputFormat');
  return !format || /^org\.apache\.hadoop\..*\.TextInputFormat$/.test(javaNameOf(format));
}
