import { CAUSES, type Cause } from '../causes.js';
import { type Code, code } from '../editing/code.js';

/** The new types that can stand for a JobConf, an OutputCollector or a Reporter, from the least to the most able. */
export const FORMS = [
  'Configuration',
  'JobContext',
  'TaskAttemptContext',
  'TaskInputOutputContext',
  'Job',
  'RecordSink',
] as const;

export type Form = (typeof FORMS)[number];

export function asForm(simpleName: string): Form | undefined {
  return FORMS.find((form) => form === simpleName);
}

export function abler(one: Form, other: Form): Form {
  return FORMS.indexOf(one) > FORMS.indexOf(other) ? one : other;
}

/** Code that gives a value of one form where another is needed, or the reason why there is none. */
export function conversion(value: Code, from: Form, to: Form): { code: Code } | { cause: Cause } {
  const conf = from === 'Configuration' ? value : code`${value}.getConfiguration()`;
  if (from === to) return { code: value };
  switch (to) {
    case 'Configuration':
      return { code: conf };
    case 'JobContext':
      return { code: from === 'Configuration' ? code`new #JobContextImpl(${value}, null)` : value };
    case 'TaskAttemptContext':
      return { code: from === 'TaskInputOutputContext' ? value : code`#Attempts.contextOf(${conf})` };
    case 'RecordSink':
      return { code: code`#Contexts.sink(${value})` };
    default:
      return { cause: to === 'Job' ? CAUSES.needsJob() : CAUSES.needsContext() };
  }
}
