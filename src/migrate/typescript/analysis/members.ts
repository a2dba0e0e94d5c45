import { ts } from 'ts-morph';
import { ensure } from '../../collections.js';
import { type Call, isCall } from '../syntax.js';
import type { Api } from './api.js';
import type { Flow } from './flow.js';

export const PROMISE_METHODS: readonly string[] = ['then', 'catch', 'finally'];

/** A use of a member of one of the old API's classes or interfaces. */
export interface MemberUse {
  access: ts.PropertyAccessExpression;
  /** The receiver's class, followed by those above it. */
  owners: string[];
  isStatic: boolean;
}

/** Finds where the old API's members are used, by `Class.member`. A constructor is `Class.new`. */
export class Members {
  readonly uses: MemberUse[] = [];
  private readonly byName = new Map<string, Call[]>();

  constructor(
    private readonly api: Api,
    private readonly flow: Flow,
    nodes: readonly ts.Node[],
  ) {
    for (const node of nodes) {
      if (ts.isPropertyAccessExpression(node)) this.addAccess(node);
      if (ts.isNewExpression(node)) this.add(api.oldOnlyName(api.classAt(node.expression)), 'new', node);
      if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.SuperKeyword)
        this.add(api.oldOnlyName(api.classAt(node.expression)), 'super', node);
    }
  }

  calls(...names: string[]): Call[] {
    return names.flatMap((name) => this.byName.get(name) ?? []);
  }

  private addAccess(access: ts.PropertyAccessExpression): void {
    const { api } = this;
    const type = api.typeAt(access.expression);
    const declaration = api.symbolAt(access)?.declarations?.[0];
    const isUsers = declaration && !declaration.getSourceFile().isDeclarationFile;
    if (isUsers || PROMISE_METHODS.includes(access.name.text)) return;
    const isAsserted = type.isClass() && !api.oldTypeName(type);
    const kind = isAsserted ? undefined : this.flow.kindOf(access.expression);
    // What a class inherits from Configured, say, is not the old API's.
    const isShared = declaration?.getSourceFile().fileName.includes('/types/conf/');
    if (isShared && !kind) return;
    const inherited = api.lineage(type.getSymbol()).flatMap((link) => api.oldOnlyName(link) ?? []);
    const owners = [...new Set(kind ? [kind, ...inherited] : inherited)];
    if (owners.length === 0) return;
    this.uses.push({ access, owners, isStatic: api.isClassValue(type) });
    const call = access.parent;
    if (isCall(call) && call.expression === access) for (const owner of owners) this.add(owner, access.name.text, call);
  }

  private add(owner: string | undefined, member: string, call: Call): void {
    if (owner) ensure(this.byName, `${owner}.${member}`, () => []).push(call);
  }
}
