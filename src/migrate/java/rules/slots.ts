import { parameterNodes } from '../../../java-source/model/scopes.js';
import { type Method, methodsOf, type Type, type Variable } from '../../../java-source/model/symbols.js';
import { erasure } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { ensure } from '../../collections.js';
import type { Program } from '../analysis/program.js';
import { isA, isExactly } from '../api/old-types.js';
import { type Code, typeArguments } from '../editing/code.js';
import { callableAround, parentOf, typeArgumentsOf } from '../syntax.js';
import type { Form } from './forms.js';

export type Kind = 'conf' | 'collector';

/** Variables and results that must have one type: by overriding, or by being declared together. */
export interface Slot {
  readonly kind: Kind;
  form: Form;
  /** Hadoop, or a container that it is read from, decides its form. */
  isFixed: boolean;
  /** Where its type is written. */
  readonly types: Set<SyntaxNode>;
}

type Holder = Variable | Method;

/** The form of what comes out of a container, whose type argument cannot be chosen for each use. */
const HELD: Record<Kind, Form> = { conf: 'Job', collector: 'RecordSink' };

export function kindOfType(type: Type | undefined): Kind | undefined {
  if (type?.kind !== 'class') return undefined;
  return isA(type, 'mapred.JobConf') ? 'conf' : isA(type, 'mapred.OutputCollector') ? 'collector' : undefined;
}

/** The type that takes the place of a slot's old one. */
export function newTypeOf({ kind, form }: Slot, written: SyntaxNode): Code {
  const args = typeArgumentsOf(written);
  if (kind === 'conf') return form === 'TaskInputOutputContext' ? `#${form}<?, ?, ?, ?>` : `#${form}`;
  return [`#${form}`, typeArguments(form === 'RecordSink' || args.length === 0 ? args : ['?', '?', ...args])];
}

/** The places that are declared as a JobConf or an OutputCollector. Each starts in the least form that it can have. */
export class Slots {
  private readonly byType = new Map<SyntaxNode, Slot>();

  constructor(private readonly program: Program) {}

  get all(): Set<Slot> {
    return new Set(this.byType.values());
  }

  of(holder: Holder): Slot | undefined {
    const type = 'result' in holder ? holder.result.type : holder.type;
    if (!holder.node || !(isExactly(type, 'mapred.JobConf') || isExactly(type, 'mapred.OutputCollector')))
      return undefined;
    const kind = kindOfType(type) as Kind;
    const declarations = this.declaredAlike(holder);
    const isFixed = declarations.length === 0 || holder.node.type === 'enhanced_for_statement';
    const types = declarations.flatMap(writtenType);
    const least = (): Form => (kind === 'collector' ? 'TaskInputOutputContext' : this.leastForm(holder));
    const slot = ensure(this.byType, types[0] ?? holder.node, () => ({
      kind,
      form: isFixed ? HELD[kind] : least(),
      isFixed,
      types: new Set(types),
    }));
    if (!isFixed) for (const each of writtenType(holder.node)) slot.types.add(each);
    return slot;
  }

  /** The declarations that must have a holder's type. None, if a library's type argument decides it. */
  private declaredAlike(holder: Holder): SyntaxNode[] {
    const { program } = this;
    const nodesOf = (holders: Holder[]): SyntaxNode[] => holders.map(({ node }) => node as SyntaxNode);
    if ('result' in holder)
      return nodesOf(
        program.familyOf(holder).filter(({ result }) => erasure(result.type) === erasure(holder.result.type)),
      );
    const callable = callableAround(holder.node as SyntaxNode);
    const index = callable ? parameterNodes(callable).indexOf(holder.node as SyntaxNode) : -1;
    if (!callable || index < 0) return nodesOf([holder]);
    const method = program.declaredBy(callable);
    const family = method?.node ? program.familyOf(method).map(({ parameters }) => parameters[index]) : [];
    return family.every(({ type }) => type.kind === 'class') ? nodesOf(family) : [];
  }

  /** A constructor's parameter cannot become a Configuration if an overload already takes one. */
  private leastForm(holder: Holder): Form {
    const callable = holder.kind === 'parameter' ? callableAround(holder.node as SyntaxNode) : undefined;
    const method = callable && this.program.typer.methodAt(callable);
    if (method?.kind !== 'constructor') return 'Configuration';
    const loosely = ({ name, parameters }: Method): string =>
      name + parameters.map(({ type }) => (isA(type, 'conf.Configuration') ? '' : erasure(type))).join();
    const alike = methodsOf(method.owner, method.kind).filter((each) => loosely(each) === loosely(method));
    return alike.length > 1 ? 'JobContext' : 'Configuration';
  }
}

function writtenType(declaration: SyntaxNode): SyntaxNode[] {
  return (declaration.type === 'variable_declarator' ? parentOf(declaration) : declaration).all('type');
}
