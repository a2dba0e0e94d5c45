/** Finds members that Hadoop takes for no callback, but that dualmr would call as one, or refuse as a misnamed one. */

import { isFunctionType } from '../../java-source/model/members.js';
import { isSource, type Member, type Method, methodsOf, type SourceClass } from '../../java-source/model/symbols.js';
import { lineage, selfType, viewAsNamed } from '../../java-source/model/types.js';
import { CALLBACKS, resemblesCallback } from '../../runtime/model/index.js';
import type { Families } from './families.js';

const KINDS = Object.entries(CALLBACKS);
const TASK = /\.(Mapper|Reducer|MapReduceBase)$/;

/** Whether a member that overrides nothing of a library's would pass for a callback of `holder`, if it had this name. */
export function passesForCallback(member: Member, name: string, holder: SourceClass, families: Families): boolean {
  const type = selfType(holder);
  const kinds = KINDS.filter(([kind]) => viewAsNamed(type, `org.apache.hadoop.${kind}`));
  if (!member.isStatic && reservedNames(holder, kinds).some((each) => each.toLowerCase() === name.toLowerCase()))
    return true;
  if (kinds.length === 0) return false;
  const overridden = lineage(type)
    .flatMap(({ symbol }) => (isSource(symbol) ? methodsOf(symbol) : []))
    .filter((method) => !method.isAbstract)
    .map((method) => families.libraryMethod(method)?.name);
  const lacking = kinds.flatMap(([, names]) => names).filter((callback) => !overridden.includes(callback));
  if (member.isStatic) return lacking.includes(name);
  if (member.kind === 'field' ? !isFunctionType(member.type) : isCalledByItsClass(member)) return false;
  const parameters = member.kind === 'field' ? '' : member.parameters.map((each) => each.name).join();
  return lacking.some((callback) => resemblesCallback(name, parameters, callback, overridden.includes('run')));
}

/** The callbacks of both APIs count, as the class may be migrated. */
function reservedNames(holder: SourceClass, kinds: typeof KINDS): string[] {
  const isTask = lineage(selfType(holder)).some(({ symbol }) => !isSource(symbol) && TASK.test(symbol.qualifiedName));
  const role = (kind: string): string => kind.split('.')[1];
  const related = KINDS.filter(
    ([kind]) => (isTask && TASK.test(kind)) || kinds.some(([own]) => role(own) === role(kind)),
  );
  return [...related.flatMap(([, names]) => names), ...(isTask ? ['run'] : [])];
}

/** The runtime takes a method for a helper if the code of its class mentions it. */
function isCalledByItsClass({ name, owner }: Method): boolean {
  const methods = methodsOf(owner);
  if (methods.filter((method) => method.name === name).length > 1) return false;
  return methods
    .flatMap(({ isStatic, node }) => (isStatic || !node ? [] : node.descendants()))
    .some((node) => node.type === 'method_invocation' && node.name === name && !node.find('object'));
}
