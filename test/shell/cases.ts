import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** Command lines that Hadoop's shell and dualmr's must treat alike. Each starts in a fresh copy of the tree. */
export const CASES = `
-ls|-ls d|-ls d/|-ls ./d/a|-ls {root}/d|-ls file://{root}/d|-ls empty|-ls none|-ls none d/a|-ls -R d|-ls -R|-lsr d
-ls -d d|-ls -C d|-ls -h big|-ls -t d|-ls -S -C d/sub|-ls -r d|-ls -t -r d|-ls d/*|-ls {root}/d/[ab]|-ls file://{root}/*/a|-ls n*|-ls -x
-du d|-du -s d f|-du -h big|-du -v -s big|-du none|-du empty|-count d|-count -v -h . big|-count d/*|-count none
-stat f|-stat %n_%b_%F_%Y_%a_%A_%r_%o_%%_%q f|-stat %F d none|-find d|-find d -name [a-c]|-find . -iname F -print0|-find d -size 1
-test -e f|-test -e none|-test -d d|-test -d f|-test -f f|-test -f d|-test -z zero|-test -z f|-test -s f|-test -s zero|-test -e n*|-test f|-test -e -d f
-cat f d/a|-cat d/?|-cat d|-cat none f|-cat|-text packed.gz f|-text d|-head big|-tail big|-tail f|-head d|-head f big
-mkdir new|-mkdir d|-mkdir -p d|-mkdir f|-mkdir -p f|-mkdir x/y|-mkdir -p x/y z|-touchz new zero|-touchz f|-touchz d|-touchz x/y
-touch new f|-touch -c new|-chmod 600 f|-chmod -R go-r,u+X d|-chmod nonsense f|-setrep 0 f
-rm f|-rm d|-rm -r d|-rm -R d/* f|-rmr d|-rm none|-rm -f none n*|-rm -skipTrash none f|-rm -rf d|-rmdir empty|-rmdir d|-rmdir f|-rmdir --ignore-fail-on-non-empty d
-mv f g|-mv f d|-mv f d/a|-mv d e|-mv d empty|-mv d/? empty|-mv f big g|-mv f big zero|-mv none g|-mv f x/y|-mv f f|-mv d d/sub|-mv f
-cp f g|-cp f d|-cp f d/a|-cp -f f d/a|-cp d e|-cp d empty|-cp d/? empty|-cp f big g|-cp f big zero|-cp none g|-cp f x/y|-cp f f|-cp d d/sub|-cp -p f g|-cp d f|-cp none f d
-put f g|-put f zero|-put -f f zero|-put d empty|-put f big d|-put none g|-put d/a|-copyFromLocal f d|-moveFromLocal f g|-moveFromLocal d empty|-moveFromLocal f zero
-get f g|-get f zero|-get -f f zero|-get d/a|-get d/? empty|-copyToLocal d e|-get none g
-getmerge d/sub g|-getmerge -nl f zero d/a g|-getmerge -nl -skip-empty-file f zero d/a big|-getmerge none g|-getmerge f empty
-frobnicate f`
  .trim()
  .split(/[|\n]/);

const TREE = {
  f: 'file\n',
  zero: '',
  big: Array.from({ length: 700 }, (_, i) => `${i}\n`).join(''),
  'packed.gz': gzipSync('unpacked\n'),
  'd/b': 'the second\n',
  'd/a': 'first\n',
  'd/sub/c': 'c\n',
  'd/sub/with space': 'longer\n',
  'd/sub': null,
  d: null,
  empty: null,
};
const FIRST_TIME = Date.UTC(2020, 1, 3, 4, 5, 6);
const LAST_TIME = Date.UTC(2021, 0);

export function plantTree(root) {
  for (const [i, [name, content]] of Object.entries(TREE).entries()) {
    const path = join(root, name);
    mkdirSync(content === null ? path : dirname(path), { recursive: true });
    if (content !== null) writeFileSync(path, content);
    chmodSync(path, content === null ? 0o755 : 0o644);
    utimesSync(path, new Date(FIRST_TIME), new Date(FIRST_TIME + i * 3_600_000));
  }
}

export const argumentsOf = (line, root) => line.replaceAll('{root}', root).split(' ');

/** What a case did, less what depends on the machine. Of a wrong command line, only the first line is compared. */
export function outcomeOf(line, root, { status, stdout, stderr }) {
  const portable = (text) =>
    text
      .replaceAll(root, '{root}')
      .replace(/^([d-]\S{9} +\S+) \S+ \S+ /gm, '$1 USER GROUP ')
      .replace(/^(d.* GROUP) +\d+ /gm, '$1 SIZE ');
  const errors = stderr.replace(/^.*deprecated.*\n/i, '');
  // Hadoop walks a local folder in the disk's order.
  const inOrder = (text) => (/^-(ls -R|lsr|du d|find d)/.test(line) ? text.split('\n').sort().join('\n') : text);
  return {
    line,
    status,
    stdout: inOrder(portable(stdout)),
    stderr: portable(status === 255 ? errors.split('\n')[0] : errors),
    changes: changesIn(root),
  };
}

function changesIn(root) {
  const names = readdirSync(root, { recursive: true }).filter((name) => !name.endsWith('.crc'));
  const changes = Object.keys(TREE).flatMap((name) => (names.includes(name) ? [] : `removed ${name}`));
  for (const name of names.sort()) {
    const stats = statSync(join(root, name));
    const isOld = stats.isFile() && stats.mtimeMs < LAST_TIME;
    if (name in TREE && (stats.mode & 0o777) !== (stats.isFile() ? 0o644 : 0o755))
      changes.push(`mode ${name} ${(stats.mode & 0o777).toString(8)}`);
    if (stats.isDirectory() && !(name in TREE)) changes.push(`folder ${name}`);
    if (stats.isDirectory() || (name in TREE && isOld)) continue;
    const content = readFileSync(join(root, name), 'utf8');
    changes.push(`${isOld ? 'old' : 'new'} ${name} of ${content.length}: ${content.slice(0, 30)}`);
  }
  return changes;
}
