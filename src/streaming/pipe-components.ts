import type { Configuration } from '../conf/index.js';
import { DataOutputBuffer } from '../io/index.js';
import { builtIn } from '../java-base/classes.js';
import { IllegalStateException } from '../java-base/errors.js';
import { enterTask } from '../mapred/adapters/task-components.js';
import { synchronous } from '../runtime/library/index.js';
import type { Adapters, Emit, Groups, JobConf, RecordSource, ReducerPort } from '../runtime/model/index.js';
import { ADAPTERS } from '../runtime/model/index.js';
import { framingOf, type Side } from './framing.js';
import { Program, type Role } from './program.js';

const CHUNK_BYTES = 128 << 10;

const COMMANDS: Record<Role, string> = {
  mapper: 'stream.map.streamprocessor',
  combiner: 'stream.combine.streamprocessor',
  reducer: 'stream.reduce.streamprocessor',
};

type Records = Pick<RecordSource, 'next' | 'key' | 'value'>;

/** Commands are kept URL-encoded, as in Hadoop, so that `${…}` in one is not taken for a property. */
export function setCommand(conf: Configuration, role: Role, command: string): void {
  conf.set(COMMANDS[role], encodeURIComponent(command));
}

/** A mapper that is another program. */
export class PipeMapper {
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.streaming.PipeMapper');
  static readonly [ADAPTERS]: Adapters = {
    mapper: (_cls, conf) => ({
      run: (input, emit) => pipe('mapper', conf, synchronous(input, "A Streaming job's reader"), emit),
      open(): never {
        throw new IllegalStateException('A Streaming mapper can only be the first stage of a chain.');
      },
    }),
  };
}

/** A reducer that is another program. */
export class PipeReducer {
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.streaming.PipeReducer');
  static readonly [ADAPTERS]: Adapters = { reducer: (_cls, conf) => reducerPort('reducer', conf) };
}

/** A combiner that is another program. It runs once for each partition of each spill. */
export class PipeCombiner {
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.streaming.PipeCombiner');
  static readonly [ADAPTERS]: Adapters = { reducer: (_cls, conf) => reducerPort('combiner', conf) };
}

function reducerPort(role: Role, conf: JobConf): ReducerPort {
  return {
    grouping: { keyFollowsValues: false, method: 'compare', countsUnread: false },
    run: (groups, emit) => pipe(role, conf, new GroupRecords(groups), emit),
  };
}

function pipe(role: Role, conf: JobConf, records: Records, emit: Emit): void | Promise<void> {
  enterTask(conf);
  const side: Side = role === 'mapper' ? 'map' : 'reduce';
  const command = decodeURIComponent(conf.get(COMMANDS[role], '').replaceAll('+', ' '));
  const program = new Program(role, command, conf, framingOf(conf, side, 'output').reader(conf, side, emit));
  const write = framingOf(conf, side, 'input').writer(conf, side);
  const buffer = new DataOutputBuffer(2 * CHUNK_BYTES);
  let more = records.next();
  const take = (bytes: number): Uint8Array => {
    for (buffer.reset(); more && buffer.position < bytes; more = records.next())
      write(buffer, records.key, records.value);
    return buffer.getData();
  };

  // As in Hadoop, a reducer that has no input runs but emits nothing.
  program.muted = role === 'reducer' && !more;
  if (role === 'combiner') return program.runBlocking(take(Number.POSITIVE_INFINITY));
  return program
    .run(() => (more ? take(CHUNK_BYTES) : undefined))
    .then(() => {
      // The input counters must not depend on when the program stopped reading.
      while (more) more = records.next();
    });
}

/** Each value of each group, under that group's key. */
class GroupRecords implements Records {
  key: unknown;
  value: unknown;

  constructor(private readonly groups: Groups) {}

  next(): boolean {
    const groups = this.groups;
    if (!groups.hasValue() && !groups.nextGroup()) return false;
    this.key = groups.key;
    this.value = groups.nextValue();
    return true;
  }
}
