import { groupBy } from '../../util/group-by.js';
import { byId, type Child, fill, h } from '../dom.js';
import type { Migrated } from '../tools/protocol.js';
import { note } from '../view/parts.js';
import { guideLink } from './guide.js';
import type { JobPane } from './job-pane.js';

const report = byId('migration');

const HEADINGS = {
  left: 'Left on the old API',
  kept: 'Guards: code that was added so that the job does as before',
  changes: 'What changes for you',
};

/** The difference between the APIs that guards hide, by the part of the guide to which the migration links them. */
const DIFFERENCES: Record<string, string> = {
  'mappers-and-reducers.html#the-group-key':
    'Where a group holds several keys, the old API shows the first and compares each key with it. The new API changes the key with each value, and compares neighbours.',
  'mappers-and-reducers.html#emitting-at-the-end':
    'An old task with no input never gets a collector, so it emits nothing at its end. A new one always has its context.',
  'splits.html#which-file-am-i-reading':
    'An old task finds its file and offset among its settings. Without the guard, the new task would find nothing there.',
  'splits.html#the-two-formulas':
    'The old API aims at a number of splits, and the new API at a largest size. Other splits would give other tasks, which this job can notice.',
  'output.html#file-names':
    'The old API writes part-00000. The new API writes part-r-00000 or part-m-00000, and lets a setting replace “part”.',
  'output.html#committers':
    'In the old API the job chooses the committer, and a task’s output folder is its attempt’s own. In the new API the output format chooses, and that setting names the final folder.',
  'configuration.html#when-a-job-fails':
    'runJob throws when a job fails, so the old driver went no further. A new one would carry on.',
  'configuration.html': 'A JobConf can be changed and submitted again, while a Job throws once it has been submitted.',
};

/** Explains a migration. Its lines are those of the old job. */
export function showMigration({ source, findings, support }: Migrated, old: JobPane): void {
  const section = ([kind, heading]: [string, string]): Child => {
    const alike = groupBy(
      findings.filter((finding) => finding.kind === kind),
      ({ message }) => message,
    );
    const items = [...alike].map(([message, places]) =>
      h(
        'li',
        places.map(({ line }) => old.linkTo(line)),
        message,
        ' ',
        guideLink('More in the guide', places[0].guide),
        kind === 'kept' && whyOf(places[0].guide),
      ),
    );
    return items.length > 0 && [h('h3', heading), h(`ul.${kind}`, items)];
  };
  const isGuarded = findings.some(({ kind }) => kind === 'kept');
  report.hidden = false;
  fill(
    report,
    h('h2', source ? 'Migrated: the new job is now the old one, rewritten' : 'Not migrated: the new job is as it was'),
    !source && findings.length === 0 && note('The migration found no job of the old API in the code.'),
    source && !isGuarded && note('It added no guard.'),
    Object.entries(HEADINGS).map(section),
    source &&
      support.length > 0 && [
        h('h3', 'Classes that it adds to your project'),
        note(
          'The playground supplies them. Those that reach into Hadoop’s internals run here as dualmr’s equivalents.',
        ),
        support.map(({ path, text }) => h('details', h('summary', h('code', path)), h('pre', text))),
      ],
  );
}

function whyOf(guide = ''): Child {
  const difference = DIFFERENCES[guide] ?? DIFFERENCES[guide.split('#')[0]];
  return difference && note('Why: ', difference);
}

export function hideMigration(): void {
  report.hidden = true;
}
