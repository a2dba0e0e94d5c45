import { type SourceFile, SyntaxNode } from '../../../java-source/syntax/node.js';
import { ClassName, type Code, Moved, Verbatim } from './code.js';
import type { Editor, Patch } from './editor.js';
import type { Imports } from './imports.js';
import { commentsOf, indentAt, indentUnitOf, lineEndingOf, type Span } from './layout.js';

/** Writes one file with its edits. What no edit touches is copied as it is. */
export class Printer {
  private readonly file: SourceFile;
  private readonly unit: string;
  private readonly lineEnding: string;
  /** For each node that is being written, how many of its layers are open. */
  private readonly depths = new Map<SyntaxNode, number>();
  private readonly copied: Span[] = [];

  constructor(
    root: SyntaxNode,
    private readonly editor: Editor,
    private readonly imports: Imports,
  ) {
    this.file = root.file;
    this.unit = indentUnitOf(root);
    this.lineEnding = lineEndingOf(root.file);
  }

  print(node: SyntaxNode): string {
    const depth = this.depths.get(node) ?? 0;
    const { layers = [], patches = [] } = this.editor.editsOf(node) ?? {};
    if (depth >= layers.length) return this.interleave(node, patches, node);
    this.depths.set(node, depth + 1);
    const text = this.inPlaceOf(node, { start: node.start, end: node.end, anchor: node.start, code: layers[depth] });
    this.depths.set(node, depth);
    return text;
  }

  private interleave(node: SyntaxNode, patches: readonly Patch[], span: Span): string {
    const parts = [...patches, ...node.children]
      .filter((part) => within(span, part))
      .sort((a, b) => a.start - b.start || rank(a) - rank(b));
    let [text, position] = ['', span.start];
    for (const part of parts) {
      if (part.start < position) continue;
      text +=
        this.copy(position, part.start) + (part instanceof SyntaxNode ? this.print(part) : this.inPlaceOf(node, part));
      position = Math.max(position, part.end);
    }
    return text + this.copy(position, span.end);
  }

  private copy(start: number, end: number): string {
    const text = this.file.text.slice(start, end);
    if (text.includes('/')) this.copied.push({ start, end });
    return text;
  }

  /** Writes new code, after any comments of the old code that it has dropped. */
  private inPlaceOf(at: SyntaxNode, patch: Patch): string {
    const [indent, before] = [indentAt(this.file, patch.anchor), this.copied.length];
    const text = this.render(patch.code, at, indent);
    const kept = this.copied.slice(before);
    const dropped = commentsOf(this.file).filter(
      (comment) => within(patch, comment) && !kept.some((span) => within(span, comment)),
    );
    const comments = (patch.takesComments ? [] : dropped).map(({ start, end }) => this.copy(start, end));
    const space = comments.length > 0 && /\S/.test(this.file.text[patch.start - 1] ?? '') ? ' ' : '';
    return (
      space + comments.map((each) => each + (each.startsWith('//') ? this.lineEnding + indent : ' ')).join('') + text
    );
  }

  private render(code: Code, at: SyntaxNode, indent: string): string {
    if (!code) return '';
    if (typeof code === 'function') return this.render(code(), at, indent);
    if (code instanceof SyntaxNode) return this.print(code);
    if (code instanceof ClassName) return this.imports.nameOf(code.qualifiedName, at);
    if (code instanceof Moved) return this.move(code, indent);
    if (code instanceof Verbatim) {
      this.copied.push(...(code.text === at.text ? [at] : []));
      return code.text;
    }
    // What is put into a template starts at the indentation of the template's line.
    let current = indent;
    const parts = typeof code === 'string' ? [code] : code;
    const expand = (template: string): string =>
      template
        .replace(/\n( *)(?=(\n)?)/g, (_, spaces: string, blank: string | undefined) => {
          current = indent + this.unit.repeat(spaces.length / 2);
          return this.lineEnding + (blank ? '' : current);
        })
        .replace(/#(\w+)/g, (_, name: string) => this.imports.nameOfKnown(name, at));
    return parts.map((part) => (typeof part === 'string' ? expand(part) : this.render(part, at, current))).join('');
  }

  private move({ holder, span }: Moved, indent: string): string {
    // What takes this stretch out of its place, or is inserted at its ends, is not part of it.
    const patches = this.editor
      .editsOf(holder)
      ?.patches.filter(({ takesComments, start, end }) => !takesComments && end > span.start && start < span.end);
    const text = this.interleave(holder, patches ?? [], span);
    const former = indentAt(this.file, span.start);
    const extra = indent.startsWith(former) ? indent.slice(former.length) : this.unit;
    return text.replace(/\n(?=[^\r\n])/g, `\n${extra}`);
  }
}

function within(outer: Span, inner: Span): boolean {
  return inner.start >= outer.start && inner.end <= outer.end;
}

/** At one position, an insertion comes first, and then a patch, which may cover a child. */
function rank(part: Patch | SyntaxNode): number {
  return part instanceof SyntaxNode ? 2 : Number(part.end > part.start);
}
