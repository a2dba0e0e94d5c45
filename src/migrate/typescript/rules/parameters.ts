import { ts } from 'ts-morph';
import { type Code, code, join } from '../editing/code.js';
import type { Plan } from '../plan.js';
import type { FunctionNode } from '../syntax.js';

/** Replaces a function's parameters. They go on one line if they fit, and otherwise on a line each. */
export function replaceParameters(plan: Plan, fn: FunctionNode, parameters: () => Code[]): void {
  const token = (kind: ts.SyntaxKind): ts.Node | undefined => fn.getChildren().find((child) => child.kind === kind);
  const start = token(ts.SyntaxKind.OpenParenToken)?.getStart() ?? fn.parameters[0].getStart();
  const end = token(ts.SyntaxKind.CloseParenToken)?.end ?? fn.parameters.end;
  const { character } = fn.getSourceFile().getLineAndCharacterOfPosition(start);
  const list = (): Code => {
    const items = parameters();
    const oneLine = code`(${join(items)})`;
    const { printer } = plan;
    const modifier = fn.getText().includes('override ') || !printer.text('«types»') ? 0 : 'override '.length;
    const result = fn.type ? printer.text(fn.type).length + ': '.length : 0;
    const length = character + modifier + printer.text(oneLine).length + result + ' {'.length;
    return length <= printer.style.width ? oneLine : code`(\n  ${join(items, ',\n  ')},\n)`;
  };
  plan.edit.range(fn, start, end, list);
}

/** Removes a parameter's tag from the doc comment, with its line if it has one to itself. */
export function removeParameterDoc(plan: Plan, parameter: ts.ParameterDeclaration): void {
  const { text } = parameter.getSourceFile();
  for (const tag of ts.getJSDocParameterTags(parameter)) {
    const lead = /\r?\n[ \t]*\*?[ \t]*$/.exec(text.slice(tag.parent.pos, tag.pos))?.[0] ?? '';
    const own = text.slice(tag.pos, tag.end).replace(/\s*\n[\s*]*$/, '');
    plan.edit.range(parameter, tag.pos - lead.length, tag.pos + own.length, '', { dropsComments: true });
  }
}
