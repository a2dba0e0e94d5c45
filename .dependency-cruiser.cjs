/** Each layer may import those before it, and no other. The two facades are side by side. */
const LAYERS = ['util|java-base|io|fs|conf|codecs|sequence-file', 'runtime', 'mapred|mapreduce'];

/** What a page loads. Within it, only `.node.ts` files and these folders may use Node's modules. */
const PORTABLE = `^src/(${LAYERS.join('|')}|testing|java|api-map|playground)/`;
const NODE_ONLY = ['\\.(node|entry)\\.ts$', '^src/runtime/(slots/process|engines/spark)/', '^src/fs/webhdfs/'];

module.exports = {
  forbidden: [
    ...LAYERS.map((layer, i) => ({
      name: 'imports-point-down',
      severity: 'error',
      from: { path: `^src/(${layer})/` },
      to: { path: '^src/', pathNot: `^src/(${LAYERS.slice(0, i + 1).join('|')})/` },
    })),
    {
      name: 'facades-stay-apart',
      severity: 'error',
      from: { path: '^src/(mapred|mapreduce)/' },
      to: { path: '^src/(mapred|mapreduce)/', pathNot: '^src/$1/' },
    },
    {
      name: 'nothing-imports-the-command',
      severity: 'error',
      from: { path: '^src/', pathNot: ['^src/cli/', '\\.entry\\.ts$'] },
      to: { path: '^src/cli/' },
    },
    {
      name: 'portable-code-needs-no-node',
      severity: 'error',
      from: { path: PORTABLE, pathNot: NODE_ONLY },
      to: { dependencyTypes: ['core'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
