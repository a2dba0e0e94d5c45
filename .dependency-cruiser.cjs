const inRuntime = (folder) => `runtime/${folder}`;

/** From the bottom up. Each layer may import those before it, and no other. docs/architecture.md says what each is. */
const LAYERS = [
  ...['util', 'java-base', 'io', 'fs', 'conf', 'codecs', 'sequence-file'],
  ...['records', 'avro', 'parquet', 'api-map'],
  ...['model', 'formats', 'commit', 'cache', 'shuffle', 'trace', 'attempt'].map(inRuntime),
  ...['slots', 'schedule', 'engines', 'driver', 'library'].map(inRuntime),
  'mapred|mapreduce',
];

/** Hadoop's signatures name a Configuration on every floor, as `Path.getFileSystem(conf)` does. */
const CONFIGURATION = '^src/conf/configuration\\.ts$';

/** All that a facade may import of the runtime. */
const ENTRY_MODULES = '^src/runtime/(model|formats|commit|cache|driver|library)/index\\.ts$';

/** What a page loads. Within it, only `.node.ts` files and these folders may use Node's modules. */
const PORTABLE = `^src/(${LAYERS.join('|')}|testing|java|playground)/`;
const NODE_ONLY = [
  '\\.(node|entry)\\.ts$',
  '^src/runtime/(slots/process|engines/spark)/',
  '^src/fs/(http|s3|webhdfs)/',
];

const within = (layers) => `^src/(${layers.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...LAYERS.map((layer, i) =>
      forbid(
        'imports-point-down',
        { path: within([layer]) },
        { path: '^src/', pathNot: [within(LAYERS.slice(0, i + 1)), CONFIGURATION] },
      ),
    ),
    forbid(
      'configuration-is-only-a-type-below-conf',
      { path: within(LAYERS.slice(0, LAYERS.indexOf('conf'))) },
      { path: CONFIGURATION, dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'runtime-files-are-in-a-layer',
      { path: '^src/runtime/', pathNot: [within(LAYERS), '^src/runtime/index'] },
      {},
    ),
    forbid(
      'facades-use-entry-modules',
      { path: '^src/(mapred|mapreduce)/' },
      { path: '^src/runtime/', pathNot: ENTRY_MODULES },
    ),
    forbid(
      'facades-stay-apart',
      { path: '^src/(mapred|mapreduce)/' },
      { path: '^src/(mapred|mapreduce)/', pathNot: '^src/$1/' },
    ),
    forbid('analysis-emits-nothing', { path: '^src/port/analysis/' }, { path: '^src/port/emit/' }),
    forbid(
      'nothing-imports-the-command',
      { path: '^src/', pathNot: ['^src/cli/', '\\.entry\\.ts$'] },
      { path: '^src/cli/' },
    ),
    forbid('portable-code-needs-no-node', { path: PORTABLE, pathNot: NODE_ONLY }, { dependencyTypes: ['core'] }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
