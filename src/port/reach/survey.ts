import type { Library } from '../../java-source/model/library.js';
import type { Sources } from '../../java-source/model/sources.js';
import {
  declarationOf,
  isSource,
  type Member,
  once,
  type SourceClass,
  type Type,
} from '../../java-source/model/symbols.js';
import { Typer } from '../../java-source/model/typer.js';
import { containsType, erasure, lineage, selfType } from '../../java-source/model/types.js';
import { type SourceFile, SyntaxNode } from '../../java-source/syntax/node.js';
import { addTo } from '../../util/group-by.js';
import { memoize } from '../../util/memoize.js';
import { nameEndingAt } from '../analysis/name-endings.js';
import type { ClassPath } from '../class-path.js';
import { Program } from '../emit/program.js';
import { translateAlone } from '../emit/translate.js';
import { ClassTraits } from './class-traits.js';
import { findReflection, type Reflection } from './reflection.js';
import { type Unit, unitAt } from './units.js';

/** What the code of one unit needs. */
export interface Needs extends Reflection {
  /** The classes that it names. */
  readonly classes: readonly SourceClass[];
  /** The fields that it uses, and the methods and constructors that it calls. */
  readonly members: readonly Member[];
  /** Those of the fields whose use does not initialize their class. */
  readonly constants: ReadonlySet<Member>;
  /** The names of the methods that it calls on `super`. */
  readonly inherited: ReadonlySet<string | undefined>;
  /** The classes that it makes instances of, and the interfaces of its lambdas. */
  readonly created: readonly SourceClass[];
}

/**
 * Finds what a unit needs by translating it, since only that resolves its calls just as the ported code will. The text
 * is dropped. Many drivers share their code, so each answer is kept.
 */
export class Survey {
  readonly typer: Typer;
  /** The declarations and statements at which the porter has failed, and how. They are ported as throwing. */
  readonly faults = new Map<SyntaxNode, string>();
  private readonly constants: Program['constants'] = new Map();

  constructor(
    readonly sources: Sources,
    readonly classPath: ClassPath,
    private readonly library: Library,
  ) {
    this.typer = new Typer(sources, library);
  }

  /** The classes that some of the program's files declare, but for local ones. */
  classesOf(files: readonly SourceFile[]): SourceClass[] {
    return files
      .flatMap((file) => this.classPath.parse(file) ?? [])
      .flatMap((root) => this.sources.declaredIn(root))
      .filter(({ placement }) => placement !== 'local');
  }

  /** The program's classes that have one of these names, as `Class.forName` takes them. */
  classesNamed(names: readonly string[]): SourceClass[] {
    return names.flatMap((name) => this.classesEndingIn(name).filter(({ binaryName }) => binaryName === name));
  }

  private classesEndingIn(ending: string): SourceClass[] {
    const files = this.classPath.filesNaming(ending.replace(/.*[.$]/, ''));
    return this.classesOf(files).filter(({ binaryName }) => binaryName.endsWith(ending));
  }

  /** Those of all its files, each of which this parses. */
  readonly ownClasses = once(() => this.classesOf(this.classPath.own));

  /** The program's classes that can be loaded by name, under the name of each type that they are. */
  readonly subtypes = once(() => {
    const found = new Map<string, SourceClass[]>();
    for (const symbol of this.ownClasses().filter(({ placement }) => placement === 'static')) {
      const types = lineage(selfType(symbol)).flatMap((type) => [type, ...type.symbol.supertypes()]);
      for (const name of new Set(types.map(erasure))) addTo(found, name, symbol);
    }
    return found;
  });

  readonly of = memoize((unit: Unit) => this.find(unit));

  /** The classes that the declaration of a class or member names. */
  readonly signatureOf = memoize(classesInSignature);

  readonly traitsOf = memoize((symbol: SourceClass) => new ClassTraits(symbol, this.classPath.isOwn(symbol.node.file)));

  private find(unit: Unit): Needs {
    const program = new Program(this.sources, this.library);
    program.constants = this.constants;
    const owner =
      unit instanceof SyntaxNode
        ? unitAt(this.sources, unit.parent as SyntaxNode)
        : 'owner' in unit
          ? unit.owner
          : unit;
    translateAlone(program, owner as SourceClass, unit);
    const { needed, uses, mentions, hasLambdas } = program.facts;
    const used = [...new Set([...needed, ...uses.values(), ...mentions.values()])];
    const members = used.filter((each) => 'owner' in each);
    const values = new Set(mentions.values());
    // A constructor also uses the class whose constructor it begins with, but does not name it as a value.
    const created = uses
      .values()
      .filter((each): each is SourceClass => 'placement' in each && (each.placement === 'local' || values.has(each)));
    const nodes = 'placement' in unit ? [] : (('owner' in unit ? declarationOf(unit) : unit)?.descendants() ?? []);
    const reflection = findReflection(nodes, this.sources);
    const endings = nodes.flatMap((node) => nameEndingAt(node) ?? []);
    return {
      ...reflection,
      spelt: [...reflection.spelt, ...endings.flatMap((ending) => this.classesEndingIn(ending))],
      classes: used.filter((each) => 'placement' in each),
      members,
      constants: new Set(members.filter((each) => each.kind === 'field' && program.constants.get(each) !== undefined)),
      inherited: new Set(nodes.filter(({ type }) => type === 'super').map(({ parent }) => calledName(parent))),
      created: [...created, ...hasLambdas.values().filter(isSource)],
    };
  }
}

function calledName(call: SyntaxNode | undefined): string | undefined {
  return call?.type === 'method_reference' ? call.children.at(-1)?.text : call?.name;
}

function classesInSignature(declared: Member | SourceClass): SourceClass[] {
  if (declared.kind === 'field') return classesIn([declared.type]);
  const bounds = declared.typeParameters.flatMap((parameter) => parameter.bounds());
  if ('placement' in declared) return classesIn([...bounds, ...declared.supertypes()]);
  return classesIn([...bounds, declared.result.type, ...declared.parameters.map(({ type }) => type)]);
}

/** The classes of the sources within some types. */
export function classesIn(types: readonly Type[]): SourceClass[] {
  const found: SourceClass[] = [];
  const note = (part: Type): boolean => {
    if (part.kind === 'class' && isSource(part.symbol)) found.push(part.symbol);
    return false;
  };
  for (const type of types) containsType(type, note);
  return found;
}
