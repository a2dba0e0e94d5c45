import { ts } from 'ts-morph';
import { type Code, code } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { argumentsOf, type Call, hasModifier, nameOf } from '../syntax.js';

/** Job's members that its declarations leave out. */
const HIDDEN = ['conf', 'run', 'definition'];

/** What the arguments of JobConf's constructor are for. */
export interface Beginning {
  /** The Configuration to start from. */
  from: Code;
  /** Whether `from` only says whether to load the defaults. */
  isFlag: boolean;
  resource: ts.Expression | undefined;
  jarClass: ts.Expression | undefined;
}

export function beginningOf(plan: Plan, call: Call): Beginning {
  const { api } = plan;
  const [first, second] = argumentsOf(call);
  if (!first) return { from: undefined, isFlag: false, resource: undefined, jarClass: undefined };
  const type = api.typeAt(first);
  const isClass =
    api.isClassValue(type) ||
    type.getConstructSignatures().length > 0 ||
    (ts.isPropertyAccessExpression(first) && first.name.text === 'constructor');
  const isResource = Boolean(type.flags & ts.TypeFlags.StringLike) || type.getSymbol()?.name === 'Path';
  return {
    from: !isClass && !isResource && plan.holders.need(first, 'Configuration'),
    isFlag: Boolean(type.flags & ts.TypeFlags.BooleanLike),
    resource: isResource ? first : undefined,
    jarClass: isClass ? first : second,
  };
}

/** The argument for Job's constructor. */
export function configurationOf({ from, isFlag }: Beginning): Code {
  return isFlag ? code`new @Configuration(${from})` : from;
}

/** A subclass of JobConf becomes one of Job. */
export function rewriteConfClasses(plan: Plan): void {
  const { api, flow, units } = plan;
  const classOf = (type: ts.Type): ts.Node | undefined => {
    const symbol = api.plain(type).getSymbol();
    return api.extendsJobConf(symbol) ? symbol?.valueDeclaration : undefined;
  };
  for (const node of plan.nodes.filter(ts.isClassLike).filter((each) => classOf(api.typeAt(each)))) {
    for (const member of node.members) reviewMember(plan, node, member);
    for (const link of api.lineage(api.typeAt(node).getSymbol()))
      if (api.homeOf(link.valueDeclaration) === 'user') units.tie(node, link.valueDeclaration as ts.Node);
  }
  for (const slot of flow.slotsOfKind('JobConf')) if (classOf(flow.typeOf(slot))) plan.holders.fix(slot, 'Job');
  for (const value of flow.valuesOfKind('JobConf')) {
    const cls = classOf(api.typeAt(value));
    if (!cls) continue;
    units.tie(value, cls);
    if (ts.isNewExpression(value)) plan.holders.fix(value, 'Job');
  }
  for (const call of plan.nodes.filter((node) => ts.isNewExpression(node) || ts.isCallExpression(node))) {
    const isMaking = ts.isNewExpression(call)
      ? api.extendsJobConf(api.classAt(call.expression))
      : call.expression.kind === ts.SyntaxKind.SuperKeyword;
    const parents = isMaking ? api.lineage(api.classAt(call.expression)) : [];
    if (parents.some((link) => api.oldName(link) === 'JobConf') && !flow.functionCalledBy(call))
      rewriteArguments(plan, call);
  }
}

function reviewMember(plan: Plan, cls: ts.ClassLikeDeclaration, member: ts.ClassElement): void {
  const { api } = plan;
  plan.units.tie(member, cls);
  const declared = ts.isConstructorDeclaration(member)
    ? member.parameters.filter((each) => ts.isParameterPropertyDeclaration(each, member))
    : [member];
  const old = api.lineage(api.typeAt(cls).getSymbol()).find((link) => api.oldName(link) === 'JobConf') as ts.Symbol;
  for (const name of declared
    .filter((each) => !hasModifier(each, ts.ModifierFlags.Static))
    .flatMap((each) => nameOf(each) ?? [])) {
    if (
      HIDDEN.includes(name) ||
      api.newMember('Job', name) ||
      api.checker.getDeclaredTypeOfSymbol(old).getProperty(name)
    )
      plan.keep(
        member,
        `It would extend Job, where its own ${name} means something else. Rename that.`,
        'configuration',
      );
  }
}

function rewriteArguments(plan: Plan, call: Call): void {
  const given = argumentsOf(call);
  const beginning = beginningOf(plan, call);
  if (beginning.resource || given.some(ts.isSpreadElement))
    plan.keep(call, 'A Job cannot be created from these arguments. Pass it a Configuration.', 'configuration');
  else if (given.length > 0)
    plan.edit.range(call, given[0].getStart(), given[given.length - 1].end, configurationOf(beginning));
}
