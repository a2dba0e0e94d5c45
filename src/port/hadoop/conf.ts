import type { Call, Caveat, ClassTable } from '../../java-source/tables.js';
import { classesOf } from './table.js';

const hadoop = classesOf('dualmr');

/** Hadoop hands a job to its tasks as XML, where an empty value counts as none. */
function setter(method: string): (call: Call) => string | Caveat {
  const template = `$this.${method}($0, $1)`;
  const differs = "an empty property reaches tasks here, while Hadoop's tasks see its default";
  return ({ args }) => (args[1].constant === '' ? { template, differs, changesOutput: true } : template);
}

/** `org.apache.hadoop.conf` and `util`. */
export const confTables: readonly ClassTable[] = [
  hadoop('class conf.Configuration implements Writable', [
    'new()',
    'new(boolean)',
    'new(Configuration)',
    'void addResource(String)',
    'void addResource(Path)',
    'void addResource(Configuration)',
    'String? get(String)',
    'String get(String, String)',
    'String? getRaw(String)',
    'String? getTrimmed(String)',
    'String getTrimmed(String, String)',
    ['void set(String, String)', setter('set')],
    ['void setIfUnset(String, String)', setter('setIfUnset')],
    'void unset(String)',
    'int getInt(String, int)',
    'void setInt(String, int)',
    'long getLong(String, long*) => BigInt($this.getExactLong($0, $1))',
    'long~ getLongBytes(String, long~)',
    'void setLong(String, long*)',
    'long~ getTimeDuration(String, long~, TimeUnit) => $this.getTimeDuration($0, $1, $2.name())',
    'void setTimeDuration(String, long*, TimeUnit) => $this.setTimeDuration($0, $1, $2.name())',
    'float getFloat(String, float)',
    'void setFloat(String, float)',
    'double getDouble(String, double)',
    'void setDouble(String, double)',
    'boolean getBoolean(String, boolean)',
    'void setBoolean(String, boolean)',
    'void setBooleanIfUnset(String, boolean) => $this.setIfUnset($0, String($1))',
    'String[]? getStrings(String)',
    'String[]? getStrings(String, String...)',
    'String[] getTrimmedStrings(String)',
    'String[] getTrimmedStrings(String, String...)',
    'Collection<String>~ getStringCollection(String)',
    'Collection<String>~ getTrimmedStringCollection(String)',
    'int[] getInts(String)',
    'void setStrings(String, String...)',
    '<T> void setEnum(String, T) => $this.set($0, @java:str($1))',
    'Class<?> getClass(String, Class<?>) => $this.getClass<any>($0, $1)!',
    '<U> Class<U> getClass(String, Class<U>, Class<U>) => $this.getClass<any>($0, $1)!',
    'Class<?> getClassByName(String) => @java:forName<any>($0)',
    'ClassLoader getClassLoader() => ({})',
    'void setClassLoader(ClassLoader) => undefined',
    'void setClass(String, Class<?>, Class<?>) => $this.setClass($0, $1)',
    'Pattern getPattern(String, Pattern) => @java:Pattern.compile($this.get($0, $1.toString()))',
    'void setPattern(String, Pattern) => $this.set($0, $1.toString())',
    ['void set(String, String, String)', setter('set')],
    'Class<?>[] getClasses(String, Class<?>...) => $this.getClasses<any>($0, ...$1)',
    '<U> List<U>~ getInstances(String, Class<U>) => ((conf, name) => conf.getClasses<any>(name).map((type) => @ReflectionUtils.newInstance<any>(type, conf)))($this, $0)',
    [
      'Map<String, String> getPropsWithPrefix(String)',
      () => ({
        template: '@java:hashMapOf($this.getPropsWithPrefix($0))',
        differs: "a loop over this map may take another order; Hadoop's depends on the other properties",
      }),
    ],
    'int size()',
    '<T> T getEnum(String, T) => ((name, fallback: any) => (name === null ? fallback : @java:enumNamed<any>(fallback.constructor, name)))($this.getTrimmed($0), $1)',
    'void setQuietMode(boolean) => void $0',
    'void clear()',
    'void writeXml(OutputStream)',
  ]),
  hadoop('interface conf.Configurable', ['void setConf(Configuration)', 'Configuration getConf()']),
  hadoop('class conf.Configured implements Configurable', [
    'new()',
    'new(Configuration)',
    'void setConf(Configuration)',
    'Configuration getConf()',
  ]),
  hadoop('interface util.Tool extends Configurable', ['int run(String[]) => await $this.run($0)']),
  hadoop('class util.ToolRunner', [
    'static int run(Tool, String[]) => await $this.run($0, $1)',
    'static int run(Configuration?, Tool, String[]) => await $this.run($0, $1, $2)',
    'static void printGenericCommandUsage(PrintStream) => $this.printGenericCommandUsage()',
  ]),
  hadoop('class util.GenericOptionsParser', [
    'new(String[])',
    'new(Configuration, String[])',
    'Configuration getConfiguration()',
    'String[] getRemainingArgs()',
    'static void printGenericCommandUsage(PrintStream) => @ToolRunner.printGenericCommandUsage()',
  ]),
  hadoop('class util.StringUtils', [
    'static String[] split(String)',
    'static String[] split(String, char)',
    'static String[] split(String, char, char)',
    'static String arrayToString(String[])',
    "static char COMMA => ','",
    "static String COMMA_STR => ','",
    "static char ESCAPE_CHAR => '\\\\'",
    [
      'static String stringifyException(Throwable)',
      () => ({ template: "@java:str($0).concat('\\n')", differs: 'the text has no Java stack trace' }),
    ],
    'static boolean equalsIgnoreCase(String, String?) => @java:equalsIgnoreCase($0, $1)',
    'static String join(char, Iterable<?>) => @java:join($0, $1)',
    'static String join(char, String[]) => @java:join($0, $1)',
    'static String toLowerCase(String) => $0.toLowerCase()',
    'static String toUpperCase(String) => $0.toUpperCase()',
    'static String format(String, Object?...) => @java:format($0, ...$1)',
    "static String byteToHexString(byte[]) => Array.from($0, (byte) => byte.toString(16).padStart(2, '0')).join('')",
    'static String join(CharSequence, Iterable<?>) => @java:join($0, $1)',
    'static String join(CharSequence, String[]) => @java:join($0, $1)',
  ]),
  hadoop(
    'class util.Time',
    [
      'static long now() => @java:System.currentTimeMillis()',
      'static long monotonicNow() => @java:System.nanoTime() / 1000000n',
    ],
    { type: 'never' },
  ),
  hadoop('class util.ExitUtil', ['static void terminate(int) => @java:System.exit($0)'], { type: 'never' }),
  hadoop('class util.PureJavaCrc32 implements Checksum', ['new()'], { type: '@java:CRC32', value: '@java:CRC32' }),
  hadoop('class util.ReflectionUtils', [
    'static <T> T newInstance(Class<T>, Configuration?) => $this.newInstance<any>($0, $1)',
    'static <T> T copy(Configuration?, T, T)',
  ]),
];
