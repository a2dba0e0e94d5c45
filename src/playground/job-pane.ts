import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { button, fill, h } from './dom.js';
import type { Run } from './run-job.js';

/** One API's editor, with what its last run printed and what went wrong. */
export class JobPane {
  private readonly editor: EditorView;
  private readonly extensions: Extension;
  private readonly messages = h('div.messages');

  constructor(root: HTMLElement, label: string, onEdit: () => void) {
    this.extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      javascript({ typescript: true }),
      syntaxHighlighting(classHighlighter),
      // Tab is left to move the focus, and Mod-Enter to run the jobs.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': label }),
      EditorView.updateListener.of((update) => update.docChanged && onEdit()),
    ];
    this.editor = new EditorView({ parent: root });
    root.append(this.messages);
  }

  get source(): string {
    return this.editor.state.doc.toString();
  }

  /** Shows a source from its first line that holds `focus`, and the comment above that. */
  load(source: string, focus: string): void {
    const state = EditorState.create({ doc: source, extensions: this.extensions });
    let { number } = state.doc.lineAt(Math.max(0, source.indexOf(focus)));
    while (number > 1 && /^\s*\/[/*]/.test(state.doc.line(number - 1).text)) number--;
    this.editor.setState(state);
    this.editor.dispatch({ effects: EditorView.scrollIntoView(state.doc.line(number).from, { y: 'start' }) });
    fill(this.messages);
  }

  report({ printed, problem }: Run): void {
    const { state } = this.editor;
    const line = problem?.line ? state.doc.line(Math.min(problem.line, state.doc.lines)) : undefined;
    const from = line ? line.to - line.text.trimStart().length : 0;
    const marks = problem && line ? [{ from, to: line.to, severity: 'error' as const, message: problem.message }] : [];
    this.editor.dispatch(setDiagnostics(state, marks));
    if (line) this.editor.dispatch({ effects: EditorView.scrollIntoView(from, { y: 'nearest', yMargin: 40 }) });
    const goToLine = (): void => {
      this.editor.dispatch({
        selection: { anchor: Math.min(from, this.editor.state.doc.length) },
        scrollIntoView: true,
      });
      this.editor.focus();
    };
    fill(
      this.messages,
      problem && h('p.problem', line && [button(`Line ${line.number}`, goToLine), ' '], problem.message),
      printed.length > 0 && h('pre.printed', printed.join('\n')),
    );
  }
}
