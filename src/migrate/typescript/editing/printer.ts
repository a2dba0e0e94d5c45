import { ts } from 'ts-morph';
import { ensure } from '../../collections.js';
import { descendants, isJavaScript } from '../syntax.js';
import { type Code, code, Helper, Verbatim } from './code.js';
import { type Edit, rankOf } from './editor.js';
import type { Imports } from './imports.js';
import { Style } from './style.js';

/** A file after its edits. */
export interface Printed {
  text: string;
  /** Where each of the nodes that were to be traced has ended up. */
  ranges: { node: ts.Node; start: number; end: number }[];
}

/** Writes out one file with its edits made. */
export class Printer {
  readonly style: Style;
  private readonly edits: Edit[];
  private readonly underWay = new Set<Edit>();
  private readonly helpers = new Map<string, { name: string; text: string; before: ts.Node | undefined }>();
  private readonly hasTypes: boolean;
  /** A character that the file lacks. It brackets the traced nodes until the text is complete. */
  private readonly marker: string;
  /** What stands for an added semicolon until it is known whether that ends a line. */
  private readonly semicolon: string;

  constructor(
    private readonly file: ts.SourceFile,
    edits: readonly Edit[],
    private readonly imports: Imports,
    private readonly traced: readonly ts.Node[],
  ) {
    this.style = new Style(file);
    this.hasTypes = !isJavaScript(file);
    let unused = 0xe000;
    while (file.text.includes(String.fromCharCode(unused))) unused++;
    this.marker = String.fromCharCode(unused);
    this.semicolon = this.style.semicolons ? ';' : `${this.marker};${this.marker}`;
    const marks = traced.map((node, i) => {
      const mark = new Verbatim(`${this.marker}${i}${this.marker}`);
      return { ...this.editOf(node, [mark, node, mark]), rank: rankOf(node) - 0.5 };
    });
    this.edits = [...edits, ...marks];
    this.sort();
  }

  print(): Printed {
    // Printing is what asks for imports and helpers, so the first round only finds them out.
    this.printRange(0, Number.POSITIVE_INFINITY, 0);
    this.edits.push(...this.helperEdits(), ...this.imports.edits(this.style));
    this.sort();

    const starts = new Map<string, number>();
    const printed: Printed = { text: '', ranges: [] };
    const pieces = this.printRange(0, Number.POSITIVE_INFINITY, 0).split(this.marker);
    for (const [i, piece] of pieces.entries()) {
      const [start, end] = [starts.get(piece), printed.text.length];
      if (i % 2 === 0) printed.text += piece;
      else if (piece === ';') printed.text += /^ *[^\s/}]/.test(pieces[i + 1]) ? ';' : '';
      else if (start === undefined) starts.set(piece, end);
      else if (starts.delete(piece)) printed.ranges.push({ node: this.traced[Number(piece)], start, end });
    }
    return printed;
  }

  /** The text of some code, whose lines after the first get this indentation. */
  text(root: Code, indent: string = ''): string {
    let text = '';
    let inTypes = 0;
    const write = (item: Code): void => {
      if (typeof item === 'string') {
        for (const piece of this.style
          .apply(item, indent)
          .replaceAll(';', this.semicolon)
          .split(/([«»]|@[A-Za-z]+)/)) {
          if (piece === '«' || piece === '»') inTypes += piece === '«' ? 1 : -1;
          else if (inTypes === 0 || this.hasTypes)
            text += piece.startsWith('@') ? this.imports.use(piece.slice(1), inTypes > 0) : piece;
        }
      } else if (Array.isArray(item)) for (const each of item) write(each);
      else if (!item || (inTypes > 0 && !this.hasTypes)) return;
      else if (typeof item === 'function') write(item());
      else if (item instanceof Verbatim) text += item.text;
      else if (item instanceof Helper) text += this.useHelper(item);
      else text += this.printNode(item as ts.Node);
    };
    write(root);
    return text;
  }

  private printNode(node: ts.Node): string {
    if (node.getSourceFile() !== this.file) return node.getText();
    return this.printRange(node.getStart(), node.end, rankOf(node) - 0.5);
  }

  private printRange(start: number, end: number, rank: number): string {
    const { text } = this.file;
    const isRoot = end > text.length;
    let result = '';
    let position = start;
    for (let i = this.firstEditFrom(start); i < this.edits.length && this.edits[i].start <= end; i++) {
      const edit = this.edits[i];
      const atEdge = edit.start === edit.end && !isRoot && (edit.start === start || edit.start === end);
      const isOuter = edit.end > end || (edit.start === start && edit.end === end && edit.rank < rank);
      if (atEdge || isOuter || this.underWay.has(edit)) continue;
      // Two removals may both claim the blank line between them.
      if (edit.start < position && (edit.end <= position || text.slice(edit.start, position).trim())) continue;
      const [shared, printed] = [text.slice(edit.start, position), this.printEdit(edit)];
      if (shared && !printed && result.endsWith(`\n${shared}`)) result = result.slice(0, -shared.length);
      result += text.slice(position, edit.start) + printed.slice(shared.length);
      position = edit.end;
    }
    return result + text.slice(position, end);
  }

  private printEdit(edit: Edit): string {
    this.underWay.add(edit);
    const indent = this.style.indentAt(edit.anchor);
    const text = this.text(edit.code, indent);
    this.underWay.delete(edit);
    if (edit.dropsComments || descendsFrom(edit.code, edit.owner)) return text;
    const lost = this.commentsIn(edit).filter((comment) => !text.includes(comment));
    const newLine = this.style.newline + indent;
    return lost.map((comment) => comment + (comment.startsWith('//') ? newLine : ' ')).join('') + text;
  }

  private commentsIn({ owner, start, end }: Edit): string[] {
    const { text } = this.file;
    if (!/\/[/*]/.test(text.slice(start, end)) || owner.flags & ts.NodeFlags.JSDoc) return [];
    const ranges = descendants(ts.isSourceFile(owner) ? owner : owner.parent)
      .flatMap((node) => [node.pos, node.end])
      .flatMap((at) => [ts.getLeadingCommentRanges(text, at) ?? [], ts.getTrailingCommentRanges(text, at) ?? []].flat())
      .filter((range) => range.pos >= start && range.end <= end);
    return [...new Map(ranges.map((range) => [range.pos, text.slice(range.pos, range.end)])).values()];
  }

  private useHelper(helper: Helper): string {
    const [outermost] = this.underWay;
    return ensure(this.helpers, helper.name, () => {
      const name = this.imports.reserve(helper.name);
      // Tasks find a class by its export.
      const exported = helper.kind === 'class' && !this.imports.isCommonJs;
      const keyword = this.text(helper.definition).includes('await ') && helper.kind === 'function' ? 'async ' : '';
      const head = `/** ${helper.comment} */\n${exported ? 'export ' : ''}${keyword}${helper.kind} ${name}`;
      const before = ts.findAncestor(outermost.owner, (node) => node.parent === this.file);
      return { name, text: this.text([head, helper.definition]), before: helper.kind === 'class' ? before : undefined };
    }).name;
  }

  /** A class goes before its first use, and a function, which is hoisted, at the end. */
  private helperEdits(): Edit[] {
    const { text, endOfFileToken: end } = this.file;
    const insert = (position: number, addition: Code): Edit => ({
      ...this.editOf(end, addition),
      start: position,
      end: position,
      anchor: 0,
    });
    const atEnd = (addition: Code): Edit => insert(text.length, [!text.endsWith('\n') && '\n', addition]);
    return [...this.helpers.values()].flatMap(({ name, text: definition, before }) => {
      if (!before) return atEnd(code`\n${new Verbatim(definition)}\n`);
      const lineComment = ts.getTrailingCommentRanges(text, before.pos)?.at(-1);
      const added = insert(lineComment?.end ?? before.pos, code`\n\n${new Verbatim(definition)}`);
      return this.imports.isCommonJs ? [added, atEnd(`module.exports.${name} = ${name};\n`)] : added;
    });
  }

  private editOf(node: ts.Node, replacement: Code): Edit {
    const start = node.getStart();
    return { owner: node, start, end: node.end, code: replacement, rank: 0, anchor: start, dropsComments: true };
  }

  private sort(): void {
    const reach = ({ start, end }: Edit): number => (start === end ? Number.MAX_SAFE_INTEGER : end);
    this.edits.sort((a, b) => a.start - b.start || reach(b) - reach(a) || (a.start === a.end ? 0 : a.rank - b.rank));
  }

  private firstEditFrom(position: number): number {
    let [low, high] = [0, this.edits.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.edits[middle].start < position) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Whether code writes a node, and so leaves that node's comments to the edits within. */
function descendsFrom(root: Code, node: ts.Node): boolean {
  return root === node || (Array.isArray(root) && root.some((item) => descendsFrom(item, node)));
}
