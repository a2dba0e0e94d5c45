import { ts } from 'ts-morph';
import { ensure } from '../../collections.js';
import { ancestors, docsOf, type FunctionNode, isStatementList } from '../syntax.js';
import { type Code, code, join, Verbatim } from './code.js';

/** Code that takes the place of a range of a file. */
export interface Edit {
  /** It is made only if the unit that holds this node migrates. */
  owner: ts.Node;
  start: number;
  end: number;
  code: Code;
  /** Of edits to the same range, the lowest comes first. It reaches the next by writing its own node. */
  rank: number;
  /** A position on the line whose indentation new lines get. */
  anchor: number;
  /** Whether comments in the range go with it, rather than being moved in front. */
  dropsComments?: boolean;
}

export function rankOf(node: ts.Node): number {
  return ancestors(node).length * 2;
}

/** Collects edits. None is made until a file is printed, so they can refer to each other's results in any order. */
export class Editor {
  private readonly edits = new Map<ts.SourceFile, Edit[]>();

  editsOf(file: ts.SourceFile): Edit[] {
    return ensure(this.edits, file, () => []);
  }

  /** Of two replacements of one node, the first stands. */
  replace(node: ts.Node, replacement: Code): void {
    this.range(node, node.getStart(), node.end, replacement);
  }

  /** Puts code around a node, and around any replacement of it. */
  wrap(node: ts.Node, around: Code): void {
    this.range(node, node.getStart(), node.end, around, { rank: rankOf(node) });
  }

  range(owner: ts.Node, start: number, end: number, replacement: Code, options: Partial<Edit> = {}): void {
    const edit = { owner, start, end, code: replacement, rank: rankOf(owner) + 1, anchor: start, ...options };
    this.editsOf(owner.getSourceFile()).push(edit);
  }

  insert(owner: ts.Node, position: number, addition: Code, anchor: number = position): void {
    this.range(owner, position, position, addition, { anchor });
  }

  /** Replaces a statement with any number of them. */
  replaceStatement(statement: ts.Node, statements: Code): void {
    this.replace(statement, isStatementList(statement.parent) ? statements : code`{ ${statements} }`);
  }

  /** Adds a statement before another. */
  before(statement: ts.Node, addition: Code): void {
    this.surround(statement, code`${addition}\n${statement}`);
  }

  /** Adds a statement after another, and after the comment that ends its line. */
  after(statement: ts.Node, addition: Code): void {
    if (isStatementList(statement.parent))
      this.insert(statement, lineEnd(statement), optional('\n', addition), statement.getStart());
    else this.surround(statement, code`${statement}\n${addition}`);
  }

  /** Adds statements at the start of a block, or of a function's body. */
  prepend(owner: ts.Block | FunctionNode, addition: Code): void {
    const body = ts.isBlock(owner) ? owner : owner.body;
    if (!body) return;
    if (!ts.isBlock(body)) {
      this.wrap(body, () => (evaluate(addition) ? code`{ ${addition} return ${body}; }` : body));
      return;
    }
    const [first] = body.statements;
    const { text } = body.getSourceFile();
    const open = body.getStart() + 1;
    if (first && text.slice(open, first.getStart()).includes('\n'))
      this.insert(body, commentsEnd(text, open), optional('\n', addition), first.getStart());
    else this.insert(body, open, optional(' ', addition));
  }

  /** Adds a member at the end of a class or an object. */
  addMember(owner: ts.ClassLikeDeclaration | ts.ObjectLiteralExpression, member: Code): void {
    const last = (ts.isClassLike(owner) ? owner.members : owner.properties).at(-1);
    if (!last) this.insert(owner, owner.end - 1, code`\n  ${indented(member)}\n`, owner.getStart());
    else if (ts.isClassLike(owner)) this.insert(owner, lineEnd(last), code`\n\n${member}`, last.getStart());
    else this.insert(owner, last.end, code`,\n${member}`, last.getStart());
  }

  /** Adds fields at the start of a class that has members. */
  addFields(owner: ts.ClassLikeDeclaration, fields: Code[]): void {
    const [first] = owner.members;
    const gap = ts.isPropertyDeclaration(first) ? '\n' : '\n\n';
    this.insert(owner, first.getStart(undefined, true), [join(fields, '\n'), gap]);
  }

  /** Removes a statement with its line. Its comments stay. */
  removeStatement(statement: ts.Node): void {
    if (!isStatementList(statement.parent)) this.replace(statement, '{}');
    else this.removeLines(statement, statement.getStart(), statement.end, false);
  }

  /** Removes a member of a class or object, with its comments. */
  removeMember(member: ts.Node, when: () => boolean = () => true): void {
    const { text } = member.getSourceFile();
    const end = text[member.end] === ',' ? member.end + 1 : member.end;
    this.removeLines(member, docsOf(member)[0]?.pos ?? member.getStart(), end, true, when);
  }

  /** Removes an element from a list that has commas between them. */
  removeItem(item: ts.Node, list: readonly ts.Node[]): void {
    const index = list.indexOf(item);
    if (index > 0) this.range(item, list[index - 1].end, item.end, '');
    else this.range(item, item.getStart(), list[1]?.getStart() ?? item.end, '');
  }

  /** Gives a variable or member another name at one place where it is declared or used. */
  rename(name: ts.Node, to: Code): void {
    const { parent } = name;
    const isShorthand =
      ts.isShorthandPropertyAssignment(parent) ||
      (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) && !parent.propertyName);
    this.replace(name, to);
    if (isShorthand) this.range(parent, name.getStart(), name.end, code`${name.getText()}: ${name}`);
  }

  private surround(statement: ts.Node, statements: Code): void {
    this.wrap(statement, isStatementList(statement.parent) ? statements : code`{\n  ${indented(statements)}\n}`);
  }

  private removeLines(node: ts.Node, from: number, to: number, dropsComments: boolean, when = () => true): void {
    const { text } = node.getSourceFile();
    const [start, end] = wholeLines(text, from, to);
    const kept = [new Verbatim(text.slice(start, node.getStart())), node, new Verbatim(text.slice(node.end, end))];
    this.range(node, start, end, () => !when() && kept, { dropsComments, rank: rankOf(node) - 1 });
  }
}

/** Widens a range to its lines if it has them to itself, and to a blank line that would be left over. */
export function wholeLines(text: string, from: number, to: number): [number, number] {
  const lineStart = text.lastIndexOf('\n', from - 1) + 1;
  const [rest, lineBreak, blank] = /^[ \t]*(?:(\r?\n|$)([ \t]*\r?\n)?)?/.exec(text.slice(to, to + 400)) ?? [''];
  if (lineBreak === undefined || text.slice(lineStart, from).trim()) return [from, to + rest.length];
  const above = text.slice(text.lastIndexOf('\n', lineStart - 2) + 1, lineStart);
  if (blank) return [lineStart, to + rest.length - (/(?:^|\{)\s*$/.test(above) ? 0 : blank.length)];
  const isLast = /^\s*\}/.test(text.slice(to, to + 400));
  return [isLast && !above.trim() ? lineStart - above.length : lineStart, to + rest.length];
}

function commentsEnd(text: string, position: number): number {
  return ts.getTrailingCommentRanges(text, position)?.at(-1)?.end ?? position;
}

function lineEnd(node: ts.Node): number {
  return commentsEnd(node.getSourceFile().text, node.end);
}

function evaluate(addition: Code): Code {
  return typeof addition === 'function' ? addition() : addition;
}

/** Code after a separator, or nothing if it turns out to be nothing. */
function optional(separator: string, addition: Code): Code {
  return () => {
    const value = evaluate(addition);
    return value && [separator, value];
  };
}

/** The same code, with its lines after the first one level deeper. */
export function indented(lines: Code): Code {
  if (typeof lines === 'string') return lines.replace(/\n(?!\n)/g, '\n  ');
  if (typeof lines === 'function') return () => indented(lines());
  return Array.isArray(lines) ? lines.map(indented) : lines;
}
