import type { Method, SourceClass, Type } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { ensure } from '../../collections.js';
import { ROLES, type Role } from '../analysis/components.js';
import { choicesIn, settersOf } from '../analysis/jobs.js';
import type { Move } from '../analysis/moves.js';
import { isExactly } from '../api/old-types.js';
import { CAUSES } from '../causes.js';
import { ClassName, type Code, code, join, Moved, typeArguments } from '../editing/code.js';
import { withComments } from '../editing/layout.js';
import type { Plan } from '../plan.js';
import { callWith } from '../syntax.js';
import { publishingFor } from './callbacks.js';
import { configurableMembers } from './configurables.js';
import { baseOf, typesOf } from './headers.js';
import { isIdle } from './hooks.js';
import { hook } from './lifecycle.js';
import { overridesOther, removeOverride } from './overrides.js';
import { TASK_EXCEPTIONS } from './shapes.js';

const PARTS = {
  mapper: 'mapper',
  runner: 'runner',
  reducer: 'reducer',
  combiner: 'reducer',
  partitioner: 'partitioner',
} as const;

/** Gives each host a nested class for each of its roles, and has jobs name those. */
export function rewriteHosts(plan: Plan): void {
  const { components, moves } = plan.analysis;
  for (const host of plan.classes.filter((symbol) => symbol.name !== '' && components.isHost(symbol))) {
    plan.at(host.node, () => {
      const move = moves.of(host);
      if (host.placement !== 'static') plan.leave(host.node, CAUSES.hasSuperclass('Mapper or Reducer'));
      else if (move) moveMembers(plan, host, move);
      else delegate(plan, host);
    });
  }
  nameNestedClasses(plan);
}

function nestedName(plan: Plan, host: SourceClass, role: Role): string {
  const suffix =
    role === 'runner' && plan.analysis.components.rolesOf(host).includes('mapper') ? 'Runner' : ROLES[role].base;
  const wishes = [
    ...(/(Mapper|Reducer|Partitioner)$/.test(host.name) ? [] : [host.name + suffix]),
    `As${suffix}`,
    `${host.name}As${suffix}`,
  ];
  return wishes.find((name) => plan.program.named(name).length === 0) as string;
}

function nestedClass(plan: Plan, host: SourceClass, role: Role, isConfigurable: boolean, members: Code[]): Code {
  const parent = [baseOf(plan, host, role), typeArguments(typesOf(plan, host, role))];
  return code`public static class ${nestedName(plan, host, role)} extends ${parent}${isConfigurable && ' implements #Configurable'} {
  ${join(members, '\n\n')}
}`;
}

function publishing(plan: Plan, host: SourceClass): Code {
  const decisions = publishingFor(plan, host);
  for (const decision of decisions) plan.report(host.node, decision);
  return decisions.length > 0 && '#TaskProperties.publish(context);';
}

function moveMembers(plan: Plan, host: SourceClass, { byRole, remaining, configured }: Move): void {
  const { program, analysis, edit } = plan;
  const configure = analysis.components.callback(host, 'configure');
  const publish = publishing(plan, host);
  const isGone = (member: SyntaxNode): boolean => {
    const method = member.type === 'method_declaration' ? program.typer.methodAt(member) : undefined;
    return (
      !!method && /^(configure|close)$/.test(method.name) && isIdle(plan, method) && !(publish && method === configure)
    );
  };
  const places = new Map<SyntaxNode, Code>();
  for (const [role, moved] of byRole) {
    const members = host.body.filter((member) => moved.has(member) && !isGone(member));
    const fields = members
      .filter(({ type }) => type === 'field_declaration')
      .map((member) => new Moved(host.node.get('body'), withComments(member)));
    const methods = members
      .filter(({ type }) => type !== 'field_declaration')
      .map((member) => new Moved(host.node.get('body'), withComments(member)));
    const setup = publish && !configure && code`${hook('setup')} {\n  ${publish}\n}`;
    const field = members.some((member) => member.all('declarator').some(({ name }) => name === 'conf'))
      ? 'jobSettings'
      : 'conf';
    const parts = [
      fields.length > 0 && join(fields, '\n'),
      configured.has(role) && configurableMembers(field),
      setup,
      ...methods,
    ];
    places.set(
      analysis.components.callback(host, ROLES[role].method)?.node as SyntaxNode,
      nestedClass(plan, host, role, configured.has(role), parts),
    );
  }
  for (const member of new Set([...byRole.values()].flatMap((moved) => [...moved])))
    if (!remaining.has(member) && !isGone(member)) edit.cut(member, places.get(member));
}

/** The host keeps its methods, as ordinary ones, and each nested class makes a host and calls them. */
function delegate(plan: Plan, host: SourceClass): void {
  const { components } = plan.analysis;
  const roles = components.rolesOf(host);
  const isPartitioner = components.branchOf(host).some((each) => components.rolesOf(each).includes('partitioner'));
  for (const method of components.callbacksOf(host).filter(({ owner }) => owner === host)) {
    const isOther = overridesOther(plan.program, method);
    if (!isOther) removeOverride(plan, method);
    const cannotThrow = method.name === 'getPartition' || (method.name === 'configure' && isPartitioner);
    plan.mayThrow.set(
      method,
      cannotThrow ? [] : isOther && method.name === 'close' ? ['IOException'] : TASK_EXCEPTIONS,
    );
    if (/^(configure|close)$/.test(method.name) && isIdle(plan, method)) plan.edit.cut(method.node as SyntaxNode);
  }
  if (host.kind !== 'class' || host.node.has('abstract')) return;
  for (const role of roles) {
    const members = role === 'partitioner' ? partitionerMembers(plan, host) : taskMembers(plan, host, role);
    const comment = `/** Runs ${host.name} as a job's ${role === 'runner' ? 'mapper' : role}. */`;
    plan.edit.addMembers(
      host.node.get('body'),
      code`${comment}\n${nestedClass(plan, host, role, role === 'partitioner', [`private ${host.name} delegate;`, ...members])}`,
    );
  }
}

function lifecycleOf(plan: Plan, host: SourceClass, name: string): Method | undefined {
  const method = plan.analysis.components.callback(host, name);
  return method && !isIdle(plan, method) ? method : undefined;
}

function creation(plan: Plan, host: SourceClass, source: 'context' | 'conf'): Code {
  const configure = lifecycleOf(plan, host, 'configure');
  const given =
    configure &&
    plan.handles.supply(
      source,
      source === 'conf' ? 'Configuration' : 'TaskInputOutputContext',
      configure.parameters[0],
    );
  const conf = source === 'conf' ? source : 'context.getConfiguration()';
  return join(
    [
      `delegate = #ReflectionUtils.newInstance(${host.name}.class, ${conf});`,
      given && code`delegate.configure(${given});`,
    ],
    '\n',
  );
}

function partitionerMembers(plan: Plan, host: SourceClass): Code[] {
  const [key = 'Object', value = 'Object'] = typesOf(plan, host, 'partitioner');
  return [
    configurableMembers('conf', creation(plan, host, 'conf')),
    code`@Override\npublic int getPartition(${key} key, ${value} value, int partitions) {\n  return delegate.getPartition(key, value, partitions);\n}`,
  ];
}

function taskMembers(plan: Plan, host: SourceClass, role: Role): Code[] {
  const { name, parameters } = plan.analysis.components.callback(host, ROLES[role].method) as Method;
  const [collector, reporter] = parameters.slice(-2);
  const output: Code = () => {
    const sink = plan.handles.supply('context', 'TaskInputOutputContext', collector);
    return plan.handles.merged.has(reporter) ? sink : [sink, ', context'];
  };
  const types = typesOf(plan, host, role);
  const [key = 'Object', value = 'Object'] = types;
  const head = (second: Code): Code =>
    code`@Override\npublic void ${name}(${key} key, ${second}, Context context)\n    throws #IOException, InterruptedException`;
  const work = {
    mapper: code`${head([value, ' value'])} {\n  delegate.map(key, value, ${output});\n}`,
    reducer: code`${head(['Iterable', typeArguments(types.slice(1, 2)), ' values'])} {\n  delegate.reduce(key, values.iterator(), ${output});\n}`,
    runner: code`${hook('run')} {\n  setup(context);\n  delegate.run(#CopyingReader.of(context), ${output});\n}`,
  }[role as string];
  return [
    code`${hook('setup')} {\n  ${join([publishing(plan, host), creation(plan, host, 'context')], '\n')}\n}`,
    work,
    role !== 'runner' && lifecycleOf(plan, host, 'close') && `${hook('cleanup')} {\n  delegate.close();\n}`,
  ];
}

/** A class literal or a `new` that stands for a host in one role now names that role's class. */
function nameNestedClasses(plan: Plan): void {
  const { program, edit } = plan;
  const { components, values } = plan.analysis;
  const hostOf = (type: Type | undefined): SourceClass | undefined =>
    type?.kind === 'class' && components.isHost(type.symbol) ? (type.symbol as SourceClass) : undefined;
  const nameAt = (node: SyntaxNode, host: SourceClass, role: Role): Code => [
    !host.node.contains(node) && [new ClassName(host.qualifiedName), '.'],
    nestedName(plan, host, role),
  ];
  const uses = new Map<SyntaxNode, { host: SourceClass; roles: Set<Role> }>();
  for (const [part, role] of Object.entries(PARTS) as [keyof typeof PARTS, Role][])
    for (const call of settersOf(program, part).filter((each) => plan.migrates(each)))
      for (const { node, type } of choicesIn(program, values, call, part)) {
        const host = hostOf(type);
        if (host && plan.migrates(node)) ensure(uses, node, () => ({ host, roles: new Set<Role>() })).roles.add(role);
      }
  for (const [node, { host, roles }] of uses) {
    if (roles.size > 1 || node.name === 'forName') plan.leave(node, CAUSES.twoRoles(host.name));
    else edit.replace(node, [nameAt(node, host, [...roles][0]), '.class']);
  }
  for (const node of plan.nodes('object_creation_expression', 'identifier', 'this', 'method_invocation')) {
    const host = hostOf(program.typer.typeOf(node));
    const role = host && roleWanted(plan, node, host);
    if (!host || !role) continue;
    const isBare = node.type === 'object_creation_expression' && argumentsOf(node).length === 0;
    if (isBare) edit.replace(node.get('type'), nameAt(node, host, role));
    else plan.leave(node, CAUSES.twoRoles(host.name));
  }
}

/** The role in which a host's object is handed on: to one of the old interfaces, or to MRUnit. */
function roleWanted({ program, analysis }: Plan, node: SyntaxNode, host: SourceClass): Role | undefined {
  const expected = program.typer.expectedType(node);
  const declared = analysis.components.rolesOf(host).find((role) => isExactly(expected, ROLES[role].face));
  const call = callWith(node);
  if (declared || !call || program.methodOf(call)?.node) return declared;
  const callee = call.name ?? program.homeOf(call).replace(/.*\./, '');
  if (/MapReduceDriver$/.test(callee)) return argumentsOf(call)[0] === node ? 'mapper' : 'reducer';
  return /(MapDriver|^(set|with)Mapper)$/.test(callee)
    ? 'mapper'
    : /(ReduceDriver|^(set|with)(Reducer|Combiner))$/.test(callee)
      ? 'reducer'
      : undefined;
}
