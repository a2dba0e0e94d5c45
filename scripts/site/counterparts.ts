import {
  type Application,
  Comment,
  type CommentDisplayPart,
  CommentTag,
  Converter,
  type DeclarationReflection,
  type ProjectReflection,
  type Reflection,
  ReflectionKind,
} from 'typedoc';
import { type Api, MODULES, memberPairs, otherApi, type Pair, pairsOf } from '../../src/api-map/index.js';
import { documentAt } from './documents.js';

const NO_SUCH_MEMBER = 'It takes the place of this class, but has no such member.';

/** Links each symbol of one API to its counterpart in the other, and reports an export that the map lacks. */
export function addCounterparts(app: Application): void {
  // After comments have been inherited, since a symbol that has one of its own inherits none.
  const priority = -1000;
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => linkApis(app, project), priority);
}

function linkApis(app: Application, project: ProjectReflection): void {
  const exportsOf = (api: Api): DeclarationReflection[] =>
    project.children?.find(({ name }) => name === MODULES[api])?.children ?? [];
  const find = (api: Api, name: string): Reflection | undefined => {
    const [cls, member] = name.split('.');
    const owners = exportsOf(api)
      .filter((symbol) => symbol.name === cls)
      .map(dereference);
    return member
      ? owners.flatMap((owner) => owner.children ?? []).find((child) => child.name === member)
      : owners.at(0);
  };
  const has = (api: Api, cls: string, member: string): boolean => find(api, `${cls}.${member}`) !== undefined;

  for (const api of ['old', 'new'] as const) {
    const other = otherApi(api);
    const annotate = (symbol: DeclarationReflection, pairs: Pair[]): void => {
      const lines = pairs.flatMap((pair) => {
        const counterpart = pair[other];
        const target = counterpart ? find(other, counterpart) : undefined;
        if (counterpart && !target)
          app.logger.error(`The old-to-new map names ${counterpart}, which ${MODULES[other]} lacks.`);
        return [text('\n- '), counterpart ? link(counterpart, target) : text('None'), ...sentence(pair)];
      });
      const commented = symbol.signatures?.[0] ?? symbol;
      commented.comment ??= new Comment();
      commented.comment.blockTags.unshift(new CommentTag(api === 'old' ? '@newAPI' : '@oldAPI', lines));
    };
    for (const symbol of exportsOf(api)) {
      const pairs = pairsOf(api, symbol.name);
      if (pairs.length === 0) app.logger.error(`${symbol.name} of ${MODULES[api]} is missing from src/api-map.`);
      if (symbol.isReference()) continue;
      annotate(symbol, pairs);
      const isShared = find(other, symbol.name) === symbol;
      for (const member of isShared ? [] : (symbol.children ?? []).filter(isApiMember)) {
        const rows = memberPairs(api, symbol.name, member.name, has);
        if (rows.length > 0) annotate(member, rows);
        else if (api === 'old' && !member.flags.isInherited)
          annotate(member, [{ ...pairs[0], differs: NO_SUCH_MEMBER }]);
      }
    }
  }
}

function isApiMember(member: DeclarationReflection): boolean {
  return !member.kindOf(ReflectionKind.Constructor) && member.name !== 'javaName';
}

function dereference(symbol: DeclarationReflection): DeclarationReflection {
  return symbol.isReference() ? (symbol.getTargetReflectionDeep() as DeclarationReflection) : symbol;
}

function sentence({ differs, guide }: Pair): CommentDisplayPart[] {
  return [text(`. ${differs} `), link('Guide', documentAt(`guide/${guide}`))];
}

function text(content: string): CommentDisplayPart {
  return { kind: 'text', text: content };
}

function link(label: string, target: Reflection | undefined): CommentDisplayPart {
  return { kind: 'inline-tag', tag: '@link', text: label, target };
}
