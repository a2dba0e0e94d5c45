import { ts } from 'ts-morph';
import { ROLES, type Role } from '../analysis/callbacks.js';
import type { Component } from '../analysis/components.js';
import { type Code, code, Verbatim } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { calleeOf, contains, hasModifier, isFreeName, isJavaScript, nameOf } from '../syntax.js';

const printingReducer = new WeakSet<Component>();

/** The role of the class as it is being written: a class with two is written once for each. */
export function roleBeingPrinted(component: Component): Role {
  return component.roles[printingReducer.has(component) ? 1 : 0];
}

/** Mapper and Reducer are now classes, so a class that was both, or the base of both, becomes two. */
export function splitTwoRoles(plan: Plan): void {
  for (const component of plan.components.all.filter(({ roles }) => roles.length > 1)) {
    const { node, roles } = component;
    if (
      roles.join() === 'mapper,reducer' &&
      ts.isClassDeclaration(node) &&
      node.name &&
      !hasModifier(node, ts.ModifierFlags.Default)
    )
      addReducer(plan, component, node);
    else {
      const bases = roles.map((role) => ROLES[role].base).join(' and ');
      plan.keep(node, `On the new API it would have to extend ${bases}. Split it in two.`, 'interfaces-and-context');
    }
  }
}

/** Whether a node lists a name for import or export. */
function isListed(node: ts.Node): boolean {
  return ts.isImportOrExportSpecifier(node) || ts.isBindingElement(node) || ts.isShorthandPropertyAssignment(node);
}

function addReducer(plan: Plan, component: Component, node: ts.ClassDeclaration): void {
  const { edit } = plan;
  const name = plan.names.fresh(node.getSourceFile(), [`${component.name}Reducer`]);
  const isReducer = (): boolean => printingReducer.has(component);
  const isShared = (member: ts.Node): boolean =>
    hasModifier(member, ts.ModifierFlags.Static) &&
    !hasModifier(member, ts.ModifierFlags.NonPublicAccessibilityModifier);
  for (const member of node.members) {
    if (isShared(member) || nameOf(member) === 'map') edit.removeMember(member, isReducer);
    else if (nameOf(member) === 'reduce') edit.removeMember(member, () => !isReducer());
  }
  edit.replace(node.name as ts.Node, () => (isReducer() ? name : node.name));
  const reducer = (): Code => {
    printingReducer.add(component);
    const text = plan.printer.text(node);
    printingReducer.delete(component);
    return new Verbatim(text);
  };
  edit.after(node, code`\n/** ${component.name}, for the reduce side. */\n${reducer}`);

  const uses = plan.nodes.filter(
    (each): each is ts.Identifier =>
      isFreeName(each) && each !== node.name && plan.api.symbolAt(each) === component.symbol,
  );
  const isReduceSide = (use: ts.Node): boolean => {
    const heir = ts.isExpressionWithTypeArguments(use.parent) && plan.components.around(use);
    return heir ? heir.role === 'reducer' : ROLES.reducer.setters.includes(calleeOf(use.parent)?.name.text ?? '');
  };
  for (const use of uses) {
    const { parent } = use;
    const heir = ts.isExpressionWithTypeArguments(parent) && plan.components.around(use);
    const own =
      contains(node, use) && ts.isPropertyAccessExpression(parent) && plan.api.symbolAt(parent)?.valueDeclaration;
    const others = uses.filter((each) => each.getSourceFile() === use.getSourceFile() && each.parent !== parent);
    if (own) edit.replace(use, () => (isReducer() && !isShared(own) ? name : use));
    else if (heir && heir.roles.length > 1) edit.replace(use, () => (printingReducer.has(heir) ? name : use));
    else if (isReduceSide(use)) edit.replace(use, name);
    else if (
      ts.isExportSpecifier(parent) ||
      (ts.isShorthandPropertyAssignment(parent) && isJavaScript(use.getSourceFile()))
    )
      edit.wrap(parent, code`${parent}, ${name}`);
    else if (ts.isImportSpecifier(parent) || ts.isBindingElement(parent)) {
      const needsReducer = others.some(
        (each) => isReduceSide(each) || (plan.components.around(each)?.roles.length ?? 0) > 1,
      );
      if (needsReducer && parent.name === use)
        edit.replace(parent, others.every(isReduceSide) ? name : code`${parent}, ${name}`);
    } else if (
      !ts.isPropertyAccessExpression(parent) &&
      !ts.isNewExpression(parent) &&
      !calleeOf(parent) &&
      !heir &&
      !ts.isTypeNode(parent)
    )
      plan.keep(use, `${component.name} is both a mapper and a reducer, and which is meant here is not known.`);
    if (heir || isReduceSide(use) || isListed(parent)) plan.units.tie(use, node);
  }
  plan.change(
    node,
    `${component.name} served mappers and reducers. The reducers now have ${name}.`,
    'interfaces-and-context',
  );
}
