// The tables that the tools read, against the classes that they describe.
import { Configuration, Text } from 'dualmr';
import { JobConf } from 'dualmr/mapred';
import * as mapreduce from 'dualmr/mapreduce';
import { expect, test } from 'vitest';
import { CALLBACKS } from '../../src/api-map/callbacks.js';
import { COMPONENTS, KEY_SETTINGS } from '../../src/api-map/settings.js';

test.each(Object.entries({ ...COMPONENTS, ...KEY_SETTINGS }))("JobConf's setter of the %s", (_part, setting) => {
  const conf = new JobConf(new Configuration(false));
  conf[Object.keys(setting.setters)[0].replace('JobConf.', '')](Text);
  expect(conf.getClass(setting.properties[0])).toBe(Text);
});

test.each(['Mapper', 'Reducer'])("each callback of a %s has the new class's name and number of parameters", (face) => {
  for (const [name, { becomes = name, parameters }] of Object.entries(CALLBACKS[face])) {
    const kept = parameters.filter((each) => ['same', 'ValueIterator'].includes(each));
    expect(mapreduce[face].prototype[becomes]).toHaveLength(kept.length + 1);
  }
});
