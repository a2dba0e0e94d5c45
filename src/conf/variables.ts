import { IllegalStateException } from '../java-base/errors.js';
import { environmentVariable, systemProperty } from '../util/platform.node.js';

const MAX_SUBSTITUTIONS = 20;
const INNERMOST_VARIABLE = /\$\{([^}$ ]+)\}/;

/** Replaces each `${name}`, innermost first. As in Hadoop, an unknown or self-referring variable ends the expansion. */
export function expandVariables(text: string, rawValue: (name: string) => string | undefined): string {
  let result = text;
  for (let substitutions = 0; substitutions < MAX_SUBSTITUTIONS; substitutions++) {
    const match = INNERMOST_VARIABLE.exec(result);
    if (!match) return result;
    const [variable, name] = match;
    const value = (name.startsWith('env.') ? fromEnvironment(name.slice(4)) : systemProperty(name)) ?? rawValue(name);
    if (value === undefined || value.includes(variable)) return result;
    result = result.slice(0, match.index) + value + result.slice(match.index + variable.length);
  }
  throw new IllegalStateException(
    `Variable substitution depth too large: ${MAX_SUBSTITUTIONS} ${text.slice(0, 200)}. Do two properties refer to each other?`,
  );
}

/** `X-default` applies when X is unset, and `X:-default` also when it is empty. */
function fromEnvironment(expression: string): string | undefined {
  const [, name, operator, fallback] = /^(.*?)(?:(:?-)(.*))?$/s.exec(expression) as RegExpExecArray;
  const value = environmentVariable(name);
  return operator === ':-' ? value || fallback : (value ?? fallback);
}
