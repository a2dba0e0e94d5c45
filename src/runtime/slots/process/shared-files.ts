import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';
import { replaceMethod } from '../../../util/replace-method.js';
import { currentTask } from '../../model/task.js';

/** Has each attempt of this process say when it starts a file afresh that a twin would start too, and so cut short. */
export function watchSharedFiles(): void {
  const opens: [object, string][] = [
    [fs, 'open'],
    [fs, 'openSync'],
    [fs.promises, 'open'],
  ];
  for (const [owner, name] of opens) {
    replaceMethod(owner, name, (open, self, parameters) => {
      const [path, flags] = parameters;
      if (flags === 'w' || flags === 'w+') {
        const task = currentTask();
        if (task && !resolve(`${path}`).includes(task.conf.get('mapreduce.task.attempt.id', ''))) task.shareFiles();
      }
      return open.apply(self, parameters);
    });
  }
  syncBuiltinESMExports();
}
