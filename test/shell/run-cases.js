// Runs the built command many times in one process, since a process for each case would take half a minute.
const results = [];
const print = process.stdout.write.bind(process.stdout);
for (const [i, { root, args }] of JSON.parse(process.argv[2]).entries()) {
  const result = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    process[name].removeAllListeners('error').write = (piece) => {
      result[name] += Buffer.from(piece);
      return true;
    };
  }
  process.chdir(root);
  process.argv.splice(2, Number.POSITIVE_INFINITY, 'fs', ...args);
  await import(`../../dist/cli.js?${i}`);
  results.push({ ...result, status: process.exitCode });
}
process.exitCode = 0;
print(JSON.stringify(results));
