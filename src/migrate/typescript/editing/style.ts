import { ts } from 'ts-morph';
import { descendants } from '../syntax.js';

/** How a file is written, so that added code looks like the rest. */
export class Style {
  readonly indent: string;
  readonly quote: string;
  readonly semicolons: boolean;
  readonly newline: string;
  readonly width: number;

  constructor(private readonly file: ts.SourceFile) {
    const { text } = file;
    const nodes = descendants(file);
    const simple = nodes.filter((node) => ts.isExpressionStatement(node) || ts.isImportDeclaration(node));
    const nested = nodes.find(
      (node) => (ts.isClassElement(node) || ts.isBlock(node.parent ?? node)) && this.indentAt(node.getStart()),
    );
    this.indent = nested ? this.indentAt(nested.getStart()) : '  ';
    this.quote = nodes.find(ts.isStringLiteral)?.getText()[0] ?? "'";
    this.semicolons = simple.filter(({ end }) => text[end - 1] === ';').length * 2 >= simple.length;
    this.newline = text.includes('\r\n') ? '\r\n' : '\n';
    this.width = text.split('\n').some((line) => line.length > 101) ? 120 : 100;
  }

  /** The indentation of the line that holds a position. */
  indentAt(position: number): string {
    const { text } = this.file;
    const blanks = /[ \t]*/y;
    blanks.lastIndex = text.lastIndexOf('\n', position - 1) + 1;
    return blanks.exec(text)?.[0] ?? '';
  }

  /** Restyles a template, which has single quotes and an indentation of two spaces. */
  apply(template: string, indent: string): string {
    return template
      .replace(/\/\/.*|\/\*.*|'/g, (match) => (match === "'" ? this.quote : match))
      .replace(/\n(?=\n)|\n((?: {2})*)/g, (_, depth?: string) =>
        depth === undefined ? this.newline : this.newline + indent + this.indent.repeat(depth.length / 2),
      );
  }
}
