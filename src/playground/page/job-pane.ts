import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { java } from '@codemirror/lang-java';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension, type Line } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { button, type Child, fill, h } from '../dom.js';
import type { Api, Language } from '../lessons/lesson.js';
import type { Run } from '../run-job.js';
import type { Problem } from '../sandbox/protocol.js';
import { paged } from '../view/parts.js';

const SYNTAX: Record<Language, Extension> = { java: java(), typescript: javascript({ typescript: true }) };
const PACKAGES: Record<Api, string> = { old: 'mapred', new: 'mapreduce' };
/** Without a text to open at, an editor opens below the imports. */
const FIRST_CODE = /^(?:export |public )/m;
const FIRST_WARNINGS = 5;

/** One API's editor, with what its last run printed and what went wrong. */
export class JobPane {
  private readonly editor: EditorView;
  private readonly extensions: Extension;
  private readonly messages = h('div.messages');

  constructor(
    private readonly root: HTMLElement,
    private readonly api: Api,
    onEdit: (source: string) => void,
  ) {
    this.extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      placeholder(`No job in the ${api} API`),
      // Tab is left to move the focus, and Mod-Enter to run the jobs.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': `The job in the ${api} API` }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
    ];
    this.editor = new EditorView({ parent: root });
    root.append(this.messages);
  }

  get source(): string {
    return this.editor.state.doc.toString();
  }

  /** Shows a source from the first of the texts in `focus` that it holds, and the comment above that. */
  load(source: string, language: Language, focus: string[]): void {
    const state = EditorState.create({ doc: source, extensions: [this.extensions, SYNTAX[language]] });
    const start = [...focus.map((text) => source.indexOf(text)), source.search(FIRST_CODE)].find((at) => at >= 0);
    let { number } = state.doc.lineAt(Math.min(start ?? 0, state.doc.length));
    while (number > 1 && /^\s*(\/[/*]|@)/.test(state.doc.line(number - 1).text)) number--;
    this.editor.setState(state);
    this.scrollTo(state.doc.line(number), 0);
    fill(
      this.root.querySelector('h2 code') as Element,
      `${language === 'java' ? 'org.apache.hadoop.' : 'dualmr/'}${PACKAGES[this.api]}`,
    );
    fill(this.messages);
  }

  /** Shows how a run of `source` went. If the code has changed since, its lines are no longer known. */
  report(run: Run | undefined, source: string): void {
    const { printed = '', problem, warnings = [] } = run ?? {};
    const lineOf = ({ line }: Problem): Line | undefined => (source === this.source ? this.line(line) : undefined);
    const mark = (each: Problem, severity: Diagnostic['severity']): Diagnostic[] => {
      const line = lineOf(each);
      return line ? [{ from: startOf(line), to: line.to, severity, message: each.message }] : [];
    };
    const others = warnings.filter(({ line }) => !problem || line !== problem.line);
    const marks = [...(problem ? mark(problem, 'error') : []), ...others.flatMap((each) => mark(each, 'warning'))];
    this.editor.dispatch(setDiagnostics(this.editor.state, marks));
    const culprit = problem && lineOf(problem);
    if (culprit) this.scrollTo(culprit, 1 / 3);
    const described = (each: Problem): Child => [this.linkTo(lineOf(each)?.number), each.message];
    fill(
      this.messages,
      problem && h('p.problem', described(problem)),
      paged(others, 'warning', (each) => h('p.warning', described(each)), FIRST_WARNINGS),
      printed !== '' && h('pre.printed', printed.replace(/\n$/, '')),
    );
  }

  /** A button that puts the cursor on a line. */
  linkTo(number: number | undefined): Child {
    const goToLine = (): void => {
      this.root.closest('details')?.setAttribute('open', '');
      this.editor.dispatch({ selection: { anchor: startOf(this.line(number) as Line) }, scrollIntoView: true });
      this.editor.focus();
    };
    return number !== undefined && [button(`Line ${number}`, goToLine), ' '];
  }

  private line(number: number | undefined): Line | undefined {
    const { doc } = this.editor.state;
    return number && number > 0 ? doc.line(Math.min(Math.floor(number), doc.lines)) : undefined;
  }

  /** Puts a line a fraction of the way down the editor. CodeMirror's own way would scroll the page as well. */
  private scrollTo({ from }: Line, fraction: number): void {
    this.editor.requestMeasure({
      key: this,
      read: (view) =>
        view.lineBlockAt(Math.min(from, view.state.doc.length)).top +
        view.documentPadding.top -
        fraction * view.scrollDOM.clientHeight,
      write: (top, view) => view.scrollDOM.scrollTo(0, top),
    });
  }
}

function startOf({ to, text }: Line): number {
  return to - text.trimStart().length;
}
