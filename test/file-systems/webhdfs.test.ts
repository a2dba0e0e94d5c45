// What a healthy cluster never does. test/cluster runs the common suite on real HDFS.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { DataOutputBuffer, IOException, Path, Text } from 'dualmr';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DUALMR } from '../../bench/dualmr.js';
import { freePorts } from '../../scripts/cluster/ports.js';
import { run, withScratch } from '../../scripts/hadoop/index.js';
import { dualmr } from '../core/support/command.js';
import { filesIn, folderWith } from '../core/support/files.js';
import { mockHdfs } from './mock-hdfs.js';
import { read, write } from './suite.js';

const FILE = new Path('/file');
const done = () => ({ json: { boolean: true } });

afterEach(() => vi.unstubAllEnvs());

function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('It did not throw.');
}

describe('writing', () => {
  test('sends the data to the DataNode alone, and a small file again if that fails', async () => {
    const mock = await mockHdfs(({ query, nth }, { toDataNode, missing }) => {
      if (query.op !== 'CREATE') return query.op === 'MKDIRS' ? { json: { boolean: true } } : missing;
      return query.datanode ? { status: 201, hangUp: nth === 2 } : toDataNode();
    });
    write(mock.fs(), new Path('/a+b'), 'content');
    const creates = mock.requests('CREATE');
    expect(creates.map(({ query, body }) => `${query.datanode ? 'data' : 'name'}:${body}`)).toEqual([
      ...['name:', 'data:'],
      ...['name:', 'data:content'],
      ...['name:', 'data:content'],
    ]);
    expect(creates.at(-1).query.excludedatanodes).toBe('127.0.0.1');
    expect(creates.at(-1).path).toBe('/webhdfs/v1/a%2Bb');
  });

  test("fails for good when a stream is refused midway, in the server's words", async () => {
    const mock = await mockHdfs(({ query, nth }, { toDataNode, missing, exception }) => {
      if (query.op !== 'CREATE') return query.op === 'MKDIRS' ? { json: { boolean: true } } : missing;
      if (!query.datanode) return toDataNode();
      return nth === 1 ? { status: 201 } : { ...exception(403, 'DSQuotaExceededException', 'Over quota'), early: true };
    });
    const stream = mock.fs().create(FILE);
    expect(() => {
      for (let i = 0; i < 1000; i++) stream.write(new Uint8Array(1 << 20));
    }).toThrow(/CREATE of webhdfs:.*\/file failed\. DSQuotaExceededException: Over quota/);
    expect(() => stream.close()).toThrow(/Over quota/);
    expect(mock.requests('CREATE')).toHaveLength(4);
  });

  test('does not repeat an append, a rename or a delete whose answer was lost', async () => {
    const mock = await mockHdfs(({ query, path }, { toDataNode, status, missing }) => {
      if (query.op === 'GETFILESTATUS')
        return path.endsWith('new') ? missing : status(path.endsWith('file') ? 'FILE' : 'DIRECTORY');
      return query.op === 'APPEND' && !query.datanode ? toDataNode() : { hangUp: true };
    });
    const fs = mock.fs();
    const stream = fs.append(FILE);
    stream.writeByte(1);
    for (const action of [() => stream.close(), () => fs.rename(FILE, new Path('/new')), () => fs.delete(FILE)]) {
      expect(action).toThrow(/The connection to the \w+ at .* failed \(ECONNRESET\)/);
    }
    expect(['APPEND', 'RENAME', 'DELETE'].map((op) => mock.requests(op).length)).toEqual([2, 1, 1]);
  });

  test('takes status 200 with false as failure', async () => {
    const mock = await mockHdfs(({ query, path }, { status, missing }) => {
      if (query.op !== 'GETFILESTATUS') return { json: { boolean: false } };
      return path.endsWith('new') ? missing : status('DIRECTORY');
    });
    expect(mock.fs().rename(FILE, new Path('/new'))).toBe(false);
    expect(mock.requests('RENAME')).toHaveLength(1);
    expect(() => mock.fs().mkdirs(FILE)).toThrow(/did not create/);
    expect(() => mock.fs().delete(FILE)).toThrow(/did not delete/);
  });

  test.each([
    ['077', '700'],
    ['u=rwx,g=rx,o=', '750'],
    ['a=rx,u+w,o-x', '754'],
  ])('applies the umask %s', async (umask, permission) => {
    const mock = await mockHdfs(done);
    mock.fs({ 'fs.permissions.umask-mode': umask }).mkdirs(FILE);
    expect(mock.requests()[0].query).toMatchObject({ permission, unmaskedpermission: '777' });
  });

  test('keeps its own spelling of a name that the redirect composes', async () => {
    const mock = await mockHdfs(({ query, url }, { missing }) => {
      if (query.op !== 'CREATE') return query.op === 'MKDIRS' ? { json: { boolean: true } } : missing;
      return query.datanode ? {} : { status: 307, location: `${url.replace('e%CC%81', '%C3%A9')}&datanode=true` };
    });
    write(mock.fs(), new Path('/e\u0301'), 'content');
    expect(new Set(mock.requests('CREATE').map(({ path }) => path))).toEqual(new Set(['/webhdfs/v1/e%CC%81']));
  });
});

describe('reading', () => {
  test('goes on from the same byte after a response is cut off or stalls', async () => {
    const mock = await mockHdfs(({ query, nth }, { toDataNode, status }) => {
      if (query.op !== 'OPEN') return status('FILE', 10);
      if (!query.datanode) return toDataNode();
      const text = '0123456789'.substr(query.offset, 4);
      return [{ text }, { silent: true }, { text, hangUp: true }][nth - 1] ?? { text };
    });
    expect(read(mock.fs({ 'dfs.webhdfs.socket.read-timeout': '2s' }), FILE)).toBe('0123456789');
    const offsets = mock.requests('OPEN').flatMap(({ query }) => (query.datanode ? query.offset : []));
    expect(offsets.join(' ')).toMatch(/^0 4 4 (4 )?8$/);
  });

  test('fails rather than end early', async () => {
    const mock = await mockHdfs(({ query }, { status }) =>
      query.op === 'OPEN' ? { text: '01234'.slice(query.offset) } : status('FILE', 10),
    );
    expect(() => read(mock.fs(), FILE)).toThrow(/ended at byte 5 of 10/);
  });

  test('names a DataNode whose name does not resolve, and the cure', async () => {
    // A label this long fails before any DNS server is asked.
    const mock = await mockHdfs(({ query }, { toDataNode, status, exception }) => {
      if (query.op !== 'OPEN') return status('FILE', 10);
      if (query.excludedatanodes) return exception(403, 'IOException', 'No active nodes contain this block');
      return toDataNode(`http://${'d'.repeat(64)}.invalid:9864`);
    });
    expect(() => read(mock.fs(), FILE)).toThrow(/DataNode at d+\.invalid:9864 does not resolve.*\/etc\/hosts/);
  });

  test('uses the older operations of a Hadoop that lacks the newer', async () => {
    const mock = await mockHdfs(({ query, path }, { status, exception }) => {
      const locations = [{ ipAddr: '127.0.0.1', hostName: 'one', xferPort: 50010, networkLocation: '/r1' }];
      const answers = {
        GETFILESTATUS: status(path.endsWith('file') ? 'FILE' : 'DIRECTORY'),
        LISTSTATUS: { json: { FileStatuses: { FileStatus: [{ pathSuffix: 'file', type: 'FILE', length: 7 }] } } },
        GET_BLOCK_LOCATIONS: {
          json: { LocatedBlocks: { locatedBlocks: [{ startOffset: 0, block: { numBytes: 7 }, locations }] } },
        },
      };
      return (
        answers[query.op] ?? exception(400, 'IllegalArgumentException', 'Invalid value for webhdfs parameter "op"')
      );
    });
    const [file] = mock.fs().listStatus(new Path('/'));
    const [block] = mock.fs().getFileBlockLocations(file, 0, 7);
    expect([block.getHosts(), block.getTopologyPaths(), block.getLength()]).toEqual([
      ['one'],
      ['/r1/127.0.0.1:50010'],
      7,
    ]);
  });

  test('does without hosts where a gateway tells none', async () => {
    const mock = await mockHdfs(({ query }, { status }) =>
      query.op === 'GETFILESTATUS' ? status('FILE', 7) : { status: 400 },
    );
    const blocks = mock.fs().getFileBlockLocations(mock.fs().getFileStatus(FILE), 0, 7);
    expect(blocks.map((block) => [block.getHosts(), block.getLength()])).toEqual([[[], 7]]);
  });

  test("goes past the NameNode's length of a file that is being written, from any position", async () => {
    const mock = await mockHdfs(({ query }, { status, exception }) => {
      if (query.op !== 'OPEN') return status('FILE', 4);
      return query.offset < 4
        ? { text: '0123456789'.slice(query.offset) }
        : exception(403, 'IOException', 'Out of range');
    });
    for (const position of [0, 3, 4, 7, 10, 12]) {
      const stream = mock.fs().open(FILE);
      stream.seek(position);
      expect(Buffer.from(stream.readAllBytes()).toString()).toBe('0123456789'.slice(position));
    }
  });

  test('a job gets the whole lines of a file that is being written, and tells of the cut one', async () => {
    const mock = await mockHdfs(({ query }, { status }) => {
      if (query.op === 'OPEN') return { text: 'a\t1\nb\t2\nc\t'.slice(query.offset) };
      const open = { json: { LocatedBlocks: { locatedBlocks: [], isUnderConstruction: true } } };
      return query.op === 'GET_BLOCK_LOCATIONS' ? open : status('FILE', 2);
    });
    const cwd = folderWith();
    const input = `webhdfs://${mock.address}/file`;
    const { stderr } = await dualmr(['streaming', '-input', input, '-output', 'out', '-mapper', 'cat'], { cwd });
    expect(stderr).toContain('still being written: 1');
    expect(filesIn(cwd)['out/part-00000']).toBe('a\t1\nb\t2\n');
  });

  test('does not take the 404 of some other server for a missing file', async () => {
    const mock = await mockHdfs(() => ({ status: 404, text: '<h1>Not Found</h1>' }));
    expect(() => mock.fs().exists(FILE)).toThrow(/status 404: Not Found/);
  });
});

describe('finding the NameNode', () => {
  test('hdfs:// goes through the HTTP address, on the host of the path if that is 0.0.0.0', async () => {
    const mock = await mockHdfs(done);
    for (const address of [`http://${mock.address}/`, mock.address.replace('127.0.0.1', '0.0.0.0')]) {
      mock.fs({ 'dfs.namenode.http-address': address }, 'hdfs://127.0.0.1:8020').mkdirs(FILE);
    }
    expect(mock.requests().map(({ url }) => new URL(url).host)).toEqual([mock.address, mock.address]);
  });

  test('a nameservice fails over past a dead NameNode and a standby, and stays there', async () => {
    const standby = await mockHdfs((_, { exception }) => exception(403, 'StandbyException', 'Not in state standby'));
    const active = await mockHdfs(done);
    const [dead] = await freePorts(1);
    const properties = {
      'dfs.ha.namenodes.prod': 'a, b, c',
      'dfs.namenode.http-address.prod.a': `127.0.0.1:${dead}`,
      'dfs.namenode.http-address.prod.b': standby.address,
      'dfs.namenode.http-address.prod.c': active.address,
    };
    for (const _ of [1, 2]) active.fs(properties, 'hdfs://prod').mkdirs(FILE);
    expect([standby.requests().length, active.requests().length]).toEqual([1, 2]);
  });

  test('reads pass over an Observer, and the nameservice may have a port', async () => {
    const observer = await mockHdfs(({ method }, { exception, missing }) =>
      method === 'GET' ? missing : exception(403, 'ObserverRetryOnActiveException', 'Not supported in state observer'),
    );
    const active = await mockHdfs((_, { status }) => status('FILE'));
    const properties = {
      'dfs.ha.namenodes.prod': 'a,b',
      'dfs.namenode.http-address.prod.a': observer.address,
      'dfs.namenode.http-address.prod.b': active.address,
    };
    expect(active.fs(properties, 'hdfs://prod:8020').exists(new Path('hdfs://prod/file'))).toBe(true);
  });

  test('another cluster on the same host is not taken for the default one', async () => {
    const mock = await mockHdfs(done);
    const home = { 'fs.defaultFS': 'hdfs://127.0.0.1:8020', 'dfs.http.address': mock.address };
    expect(mock.fs(home, '/').mkdirs(new Path('hdfs://127.0.0.1/a'))).toBe(true);
    const other = new Path('hdfs://127.0.0.1:8021/a');
    expect(() => mock.fs(home, '/').mkdirs(other)).toThrow(/Wrong FS/);
    expect(() => mock.fs(home, `${other}`).mkdirs(other)).toThrow(/its HTTP port is unknown/);
  });

  test('a wrong or missing address is explained', async () => {
    const [mock, [dead]] = [await mockHdfs(done), await freePorts(1)];
    const mkdirs = (uri) => () => mock.fs({}, uri).mkdirs(FILE);
    expect(mkdirs(`webhdfs://127.0.0.1:${dead}`)).toThrow(/Cannot reach the NameNode .*ECONNREFUSED.*http-address/);
    expect(mkdirs('hdfs:///')).toThrow(/names no NameNode/);
    expect(mkdirs('webhdfs://127.0.0.1:port')).toThrow(/must give a host/);
  });

  test.skipIf(spawnSync('openssl', ['version']).error)(
    'swebhdfs:// checks the certificate, and follows no redirect out of TLS',
    () =>
      withScratch(async (folder) => {
        const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
        const subject = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1'];
        await run('openssl', [
          'req',
          '-x509',
          '-newkey',
          'rsa:2048',
          '-nodes',
          '-keyout',
          key,
          '-out',
          cert,
          ...subject,
        ]);
        const mock = await mockHdfs(
          ({ query, path, url }, { status, toDataNode }) => {
            if (query.op !== 'OPEN') return status('FILE', 6);
            if (query.datanode) return { text: 'secure' };
            return path.endsWith('plain') ? toDataNode(new URL(url).origin.replace('https', 'http')) : toDataNode();
          },
          { key: readFileSync(key), cert: readFileSync(cert) },
        );
        const cat = (name, env) =>
          run(DUALMR[0], [DUALMR[1], 'cat', `swebhdfs://${mock.address}/${name}`], { env, allowFailure: true });
        expect((await cat('file')).stderr).toMatch(/not trusted.*NODE_EXTRA_CA_CERTS/);
        expect((await cat('file', { NODE_EXTRA_CA_CERTS: cert })).stdout).toMatch(/^secure/);
        expect((await cat('plain', { NODE_EXTRA_CA_CERTS: cert })).stderr).toMatch(/without TLS/);
      }),
  );
});

describe('credentials', () => {
  const TOKEN = 'c2VjcmV0LXRva2Vu';

  test('are the user name and whom it acts for, or else the token', async () => {
    const mock = await mockHdfs(done);
    vi.stubEnv('HADOOP_USER_NAME', 'a&b c');
    mock.fs().mkdirs(FILE);
    vi.stubEnv('HADOOP_PROXY_USER', 'alice');
    mock.fs().mkdirs(FILE);
    vi.stubEnv('DUALMR_WEBHDFS_TOKEN', `${TOKEN}\n`);
    mock.fs().mkdirs(FILE);
    expect(mock.requests().map(({ query }) => [query['user.name'], query.doas, query.delegation])).toEqual([
      ['a&b c', undefined, undefined],
      ['a&b c', 'alice', undefined],
      [undefined, undefined, TOKEN],
    ]);
  });

  test('Kerberos is said to need a token', async () => {
    const mock = await mockHdfs(() => ({ status: 401, text: 'Authentication required' }));
    expect(() => mock.fs().exists(FILE)).toThrow(/asks for Kerberos.*hdfs fetchdt/);
  });

  test.each([
    ['an error page', ({ url }) => ({ status: 500, text: `<p>Problem accessing ${url}</p>` }), /Problem accessing/],
    ['an exception', ({ query }, { exception }) => exception(403, 'IOException', query.delegation), /IOException/],
    ['its expiry', (_, { exception }) => exception(403, 'InvalidToken', 'expired'), /may have expired/],
    ['a broken connection', () => ({ hangUp: true }), /ECONNRESET/],
    ['endless redirects', (_, { toDataNode }) => toDataNode(), /status 307/],
  ])('the token is not shown after %s', async (_, script, message) => {
    vi.stubEnv('DUALMR_WEBHDFS_TOKEN', TOKEN);
    const mock = await mockHdfs(script);
    const error = errorOf(() => mock.fs().exists(FILE));
    expect(error).toBeInstanceOf(IOException);
    expect(error.message).toMatch(message);
    expect(inspect(error, { depth: null })).not.toContain(TOKEN);
  });

  test("a file's token goes only to the cluster that it is for", () =>
    withScratch(async (folder) => {
      const file = join(folder, 'tokens');
      writeFileSync(`${file}.empty`, 'HDTS\0\0');
      vi.stubEnv('HADOOP_TOKEN_FILE_LOCATION', `${file}.missing, ${file},${file}.empty`);
      const mock = await mockHdfs(done);
      for (const service of ['ha-hdfs:other', '127.0.0.1:8020']) {
        const content = new DataOutputBuffer();
        content.writeBytes('HDTS\0\x01');
        for (const field of ['alias', 'id', 'password', 'HDFS_DELEGATION_TOKEN', service])
          Text.writeString(content, field);
        writeFileSync(file, content.getData());
        mock.fs().mkdirs(FILE);
      }
      expect(mock.requests().map(({ query }) => 'delegation' in query)).toEqual([false, true]);

      for (const damaged of [TOKEN, readFileSync(file).subarray(0, 20)]) {
        writeFileSync(file, damaged);
        expect(() => mock.fs().mkdirs(FILE)).toThrow(/not a token file/);
      }
    }));
});
