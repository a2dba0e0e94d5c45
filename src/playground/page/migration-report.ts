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
        guideLink('Why', places[0].guide),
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
    source && !isGuarded && note('Nothing in this job can tell the APIs apart in a way that needs a guard.'),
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

export function hideMigration(): void {
  report.hidden = true;
}
