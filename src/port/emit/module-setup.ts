/** What a module does as it loads, so that dualmr around it behaves as Hadoop would around the Java. */
import { posix } from 'node:path';
import type { Method, SourceClass } from '../../java-source/model/symbols.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import type { JavaFile } from '../class-path.js';
import { RESOURCES } from '../resources/rows.js';
import { lineComment, lines, MODULES, mark, quote } from './code.js';
import type { Context } from './context.js';
import type { Program } from './program.js';
import type { Value } from './value.js';

const FINDS_RESOURCE = /^(get(System)?Resource(AsStream)?|getConfResourceAs\w+|add(Default)?Resource)$/;

/** Notes what a call of a library's method needs its module to set up. */
export function noteSetup(cx: Context, method: Method, args: readonly Value[], node: SyntaxNode): void {
  let { owner } = cx.at;
  while (owner.placement === 'local' && owner.outer) owner = owner.outer;
  if (maySetEmpty(method, args)) cx.facts.setup.add(owner, 'empty values');
  if (method.owner.name === 'WritableComparator' && method.name === 'define') noteRegistration(cx, node);
  const [{ type } = { type: undefined }] = method.parameters;
  if (method.owner.name === 'ResourceBundle' && method.isStatic) noteBundle(cx, owner, args[0]);
  if (!FINDS_RESOURCE.test(method.name) || type?.kind !== 'class' || type.symbol.name !== 'String') return;
  cx.facts.setup.add(owner, 'class path');
  const { constant } = args[0];
  cx.facts.resources.add(typeof constant === 'string' ? constant : undefined);
  if (constant !== undefined && node.file.path.includes('.jar!'))
    cx.warn(
      node,
      `a jar's resources are not on the class path; copy ${constant} to src/main/resources if the jar has it`,
    );
  if (constant === undefined && !/(^|\/)src\/\w+\/java\/|\.jar!/.test(node.file.path))
    cx.note(node, 'this name is computed; beside the sources, only files that some string names go with the port');
}

/** Static initializers run in every process, and so do the private methods that a key's class keeps for them. */
function noteRegistration(cx: Context, call: SyntaxNode): void {
  const { method, owner } = cx.at;
  const [key] = call.get('arguments').children;
  if (!method || (method.isPrivate && key.text === `${owner.name}.class`)) return;
  cx.warn(
    call,
    "as on a cluster, only the process that runs this knows the comparator; call it in the key's static block, or set the job's comparator",
  );
}

function noteBundle(cx: Context, owner: SourceClass, { constant }: Value): void {
  cx.facts.setup.add(owner, 'class path');
  for (const locale of ['', '_en', '_en_US'])
    cx.facts.resources.add(
      typeof constant === 'string' ? `/${constant.replaceAll('.', '/')}${locale}.properties` : undefined,
    );
}

function maySetEmpty({ owner, name }: Method, args: readonly Value[]): boolean {
  if (/^org\.apache\.hadoop\.util\.(ToolRunner|GenericOptionsParser)$/.test(owner.qualifiedName))
    return name === 'run' || name === 'new';
  if (owner.qualifiedName !== 'org.apache.hadoop.conf.Configuration') return false;
  return /^set(IfUnset|Strings)?$/.test(name) && !(args[1] && hasText(args[1]));
}

function hasText({ constant, template }: Value): boolean {
  return constant === undefined ? /^[^$]|[^}]$/.test(template ?? '') : constant !== '';
}

/** The statements that open the module of these classes. */
export function moduleSetup(
  program: Program,
  root: SyntaxNode,
  classes: readonly SourceClass[],
  main?: Method,
): string {
  const needs = new Set(classes.flatMap((symbol) => program.facts.setup.get(symbol)));
  const { resources } = program;
  const core = (name: string): string => mark({ module: MODULES.core, name, isType: false });
  const folder = posix.relative(posix.dirname(`/${(root.file as JavaFile).target}`), `/${RESOURCES}`);
  return lines(
    resources !== undefined &&
      (needs.has('class path') || (resources === 'with site files' && main !== undefined)) &&
      `${core('addToClassPath')}(${quote(folder || '.')}, import.meta.url);`,
    needs.has('empty values') && [
      lineComment('As on Hadoop, a property that is set to "" does not reach the tasks.'),
      `${core('Configuration')}.hideEmptyValuesFromTasks();`,
    ],
  );
}
