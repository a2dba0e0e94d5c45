import type { ClassTable, Row } from '../../java-source/tables.js';
import { each, formatting, printing, withBufferSize, withRegex } from './rows.js';

function printRows(type: string): Row[] {
  return [
    'void println()',
    ...each('print println', (name) =>
      printing((printed, value) => `void ${name}(${printed}) => $this.${name}(${value})`),
    ),
    ...each('printf format', (name) => formatting(`${type} ${name}`, (text) => `$this.print(${text})`)),
  ];
}

const NUMBER_SIZES = { Short: 2, Int: 4, Long: 8, Float: 4, Double: 8 };

function heldAs(Name: string): string {
  return Name === 'Long' ? 'bigint' : 'number';
}

/** Side files: streams, readers, writers, and the names and encodings around them. */
export const ioTables: readonly ClassTable[] = [
  {
    java: 'class java.nio.charset.Charset',
    rows: [
      'static Charset forName(String)',
      "static Charset defaultCharset() => @Charset.forName('UTF-8')",
      'String name() => $this.toString()',
    ],
  },
  {
    java: 'class java.nio.charset.StandardCharsets',
    type: 'never',
    rows: [
      ...each(
        'UTF-8 ISO-8859-1 US-ASCII UTF-16 UTF-16BE UTF-16LE',
        (name) => `static Charset ${name.replaceAll('-', '_')} => @Charset.forName('${name}')`,
      ),
    ],
  },
  {
    java: 'class java.io.File implements Comparable<File>, Serializable',
    type: '@JavaFile',
    value: '@JavaFile',
    rows: [
      'new(String)',
      'new(String?, String)',
      'new(File?, String)',
      'new(URI) => new @JavaFile($0.getPath())',
      "static String separator => '/'",
      "static char separatorChar => '/'",
      "static String pathSeparator => ':'",
      'String getName()',
      'String getPath() => $this.toString()',
      'String getAbsolutePath()',
      'File getAbsoluteFile() => new @JavaFile($this.getAbsolutePath())',
      'File? getParentFile()',
      'String? getParent() => $this.getParentFile()?.toString() ?? null',
      ...each('exists isFile isDirectory mkdir mkdirs createNewFile delete', (name) => `boolean ${name}()`),
      'boolean isAbsolute()',
      'URI toURI()',
      'boolean renameTo(File)',
      'long length()',
      'String[]? list()',
      'File[]? listFiles()',
      'java.nio.file.Path toPath() => $this',
      'String toString()',
    ],
  },
  {
    java: 'interface java.nio.file.Path',
    type: '@JavaFile',
    rows: [
      'static Path of(String, String...) => new @JavaFile($0, ...$1)',
      'Path getFileName() => new @JavaFile($this.getName())',
      'Path? getParent() => $this.getParentFile()',
      'Path toAbsolutePath() => new @JavaFile($this.getAbsolutePath())',
      'boolean isAbsolute()',
      'Path resolve(String) => $this.resolve(new @JavaFile($0))',
      'Path resolve(Path)',
      'File toFile() => $this',
      'String toString()',
    ],
  },
  {
    java: 'class java.nio.file.Paths',
    type: 'never',
    rows: [
      'static Path get(String, String...) => new @JavaFile($0, ...$1)',
      'static Path get(URI) => new @JavaFile($0.getPath())',
    ],
  },
  {
    java: 'class java.nio.file.Files',
    rows: [
      'static boolean exists(Path) => $0.exists()',
      'static boolean isDirectory(Path) => $0.isDirectory()',
      'static boolean notExists(Path) => !$0.exists()',
      'static boolean isRegularFile(Path) => $0.isFile()',
      'static long size(Path)',
      'static Path writeString(Path, CharSequence) => @Files.write($0, @getBytes($1.toString()))',
      'static InputStream newInputStream(Path)',
      'static byte[] readAllBytes(Path)',
      'static Path write(Path, byte[])',
      ...[
        ['', ''],
        [', Charset', ', $1'],
      ].flatMap(([type, value]) => [
        `static BufferedReader newBufferedReader(Path${type})`,
        `static List<String> readAllLines(Path${type})`,
        `static String readString(Path${type})`,
        `static Stream<String> lines(Path${type}) => @Files.newBufferedReader($0${value}).lines()`,
        `static BufferedWriter newBufferedWriter(Path${type}) => new @BufferedWriter(new @FileWriter($0, false${value}))`,
      ]),
      'static Path write(Path, Iterable<?>) => @Files.writeLines($0, $1)',
      'static Path write(Path, Iterable<?>, Charset) => @Files.writeLines($0, $1, $2)',
    ],
  },
  {
    java: 'class java.io.InputStream implements Closeable',
    type: '@DataInputStream',
    extendedAs: 'java.io.ExtensibleInputStream',
    rows: [
      'int read()',
      'int read(byte[])',
      'int read(byte[], int, int)',
      'byte[] readAllBytes()',
      'long skip(long) => @skip($this, $0)',
      [
        'int available()',
        () => ({
          template: '@available($this)',
          differs: 'this counts the bytes that are left, up to 64 MB; Java may give fewer',
        }),
      ],
    ],
  },
  // No class of Java's: it gives each overload of `read` a name, so that a subclass can override one alone.
  {
    java: 'class java.io.ExtensibleInputStream extends InputStream',
    rows: [
      'new()',
      'int read() => $this.readOne()',
      'int read(byte[]) => $this.readInto($0)',
      'int read(byte[], int, int) => $this.readRange($0, $1, $2)',
      'long skip(long) => $this.skipOver($0)',
      'int available()',
      'void close()',
    ],
  },
  {
    java: 'class java.io.FilterInputStream extends ExtensibleInputStream',
    rows: ['new(InputStream)', 'InputStream in'],
  },
  { java: 'class java.io.DataInputStream extends InputStream implements DataInput', rows: ['new(InputStream) => $0'] },
  {
    java: 'class java.io.BufferedInputStream extends InputStream',
    type: '@DataInputStream',
    rows: ['new(InputStream) => $0', withBufferSize('new(InputStream, int) => $0')],
  },
  { java: 'class java.io.FileInputStream extends InputStream', rows: ['new(String)', 'new(File)'] },
  { java: 'class java.io.ByteArrayInputStream extends InputStream', rows: ['new(byte[])', 'new(byte[], int, int)'] },
  {
    java: 'class java.io.OutputStream implements Closeable',
    type: '@DataOutputStream',
    rows: ['void write(int)', 'void write(byte[])', 'void write(byte[], int, int)', 'void flush()'],
  },
  {
    java: 'class java.io.DataOutputStream extends OutputStream implements DataOutput',
    rows: ['new(OutputStream) => $0'],
  },
  {
    java: 'class java.io.BufferedOutputStream extends OutputStream',
    type: '@DataOutputStream',
    rows: ['new(OutputStream) => $0', withBufferSize('new(OutputStream, int) => $0')],
  },
  {
    java: 'class java.io.FileOutputStream extends OutputStream',
    rows: ['new(String)', 'new(File)', 'new(String, boolean)', 'new(File, boolean)'],
  },
  {
    java: 'class java.io.ByteArrayOutputStream extends OutputStream',
    rows: [
      'new()',
      'new(int)',
      'byte[] toByteArray()',
      'int size() => $this.toByteArray().length',
      'void reset()',
      'String toString()',
      'String toString(String)',
      'String toString(Charset)',
    ],
  },
  {
    java: 'class java.util.zip.GZIPInputStream extends InputStream',
    rows: ['new(InputStream)', withBufferSize('new(InputStream, int) => new @GZIPInputStream($0)')],
  },
  {
    java: 'class java.util.zip.GZIPOutputStream extends OutputStream',
    rows: [
      ...['', ', int'].map(
        (size): Row => [
          `new(OutputStream${size})`,
          () => ({
            template: 'new @GZIPOutputStream($0)',
            differs: 'the compressed bytes depend on the edition of zlib; what they hold is the same',
          }),
        ],
      ),
      'void finish()',
    ],
  },
  {
    java: 'class java.io.PrintStream extends OutputStream',
    rows: [
      'new(OutputStream)',
      'new(OutputStream, boolean) => new @PrintStream($0)',
      'new(String)',
      'new(File)',
      ...printRows('PrintStream'),
    ],
  },
  {
    java: 'class java.io.Reader implements Closeable',
    rows: ['int read()', 'int read(char[])', 'int read(char[], int, int)', 'boolean ready()'],
  },
  { java: 'class java.io.StringReader extends Reader', rows: ['new(String)'] },
  {
    java: 'class java.io.InputStreamReader extends Reader',
    rows: ['new(InputStream)', 'new(InputStream, String)', 'new(InputStream, Charset)'],
  },
  {
    java: 'class java.io.FileReader extends InputStreamReader',
    rows: ['new(String)', 'new(File)', 'new(String, Charset)', 'new(File, Charset)'],
  },
  {
    java: 'class java.io.BufferedReader extends Reader',
    rows: [
      'new(Reader)',
      withBufferSize('new(Reader, int) => new @BufferedReader($0)'),
      'String? readLine()',
      'Stream<String> lines()',
    ],
  },
  {
    java: 'class java.io.Writer implements Closeable, Appendable',
    extendedAs: 'java.io.ExtensibleWriter',
    rows: [
      'void write(String)',
      'void write(String, int, int) => $this.writePart($0, $1, $2)',
      'void write(char)',
      'void write(int) => $this.write(@toChar($0))',
      "void write(char[]) => $this.write($0.join(''))",
      'void write(char[], int, int) => $this.write(@charsToString($0, $1, $2))',
      'Writer append(CharSequence?)',
      'Writer append(char)',
      'void flush()',
    ],
  },
  // No class of Java's either: it names the overloads of `write` and `append`.
  {
    java: 'class java.io.ExtensibleWriter extends Writer',
    rows: [
      'new()',
      'void write(int) => $this.writeUnit($0)',
      'void write(char[]) => $this.writeChars($0)',
      'void write(char[], int, int) => $this.writeRange($0, $1, $2)',
      'void write(String) => $this.writeText($0)',
      'void write(String, int, int) => $this.writePart($0, $1, $2)',
      'Writer append(char) => $this.appendChar($0)',
      'Writer append(CharSequence?) => $this.appendText($0)',
      'Writer append(CharSequence?, int, int) => $this.appendPart($0, $1, $2)',
      'void close()',
    ],
  },
  {
    java: 'class java.io.StringWriter extends Writer',
    rows: ['new()', 'new(int) => new @StringWriter()', 'String toString()', 'StringBuffer getBuffer()'],
  },
  {
    java: 'class java.io.OutputStreamWriter extends Writer',
    rows: ['new(OutputStream)', 'new(OutputStream, String)', 'new(OutputStream, Charset)'],
  },
  {
    java: 'class java.io.FileWriter extends OutputStreamWriter',
    rows: [
      ...each('String File', (file) => [
        `new(${file})`,
        `new(${file}, boolean)`,
        `new(${file}, Charset) => new @FileWriter($0, false, $1)`,
      ]),
    ],
  },
  {
    java: 'class java.io.BufferedWriter extends Writer',
    rows: ['new(Writer)', withBufferSize('new(Writer, int) => new @BufferedWriter($0)'), 'void newLine()'],
  },
  {
    java: 'class java.io.PrintWriter extends Writer',
    rows: [
      ...each('Writer OutputStream', (sink) => [`new(${sink})`, `new(${sink}, boolean)`]),
      ...each('String File', (file) => [
        `new(${file}) => new @PrintWriter(new @FileWriter($0))`,
        `new(${file}, String) => new @PrintWriter(new @FileWriter($0, false, $1))`,
      ]),
      ...printRows('PrintWriter'),
    ],
  },
  {
    java: 'class java.util.Scanner implements Iterator<String>, Closeable',
    rows: [
      'new(String)',
      'new(Reader)',
      ...each('File java.nio.file.Path InputStream', (source) => [
        `new(${source})`,
        `new(${source}, String)`,
        `new(${source}, Charset)`,
      ]),
      withRegex('Scanner useDelimiter(String) => $this.useDelimiter($0)'),
      'Scanner useDelimiter(Pattern)',
      'Scanner useLocale(Locale) => $this',
      'boolean hasNextLine()',
      'String nextLine()',
      ...each('Int Long Float Double', (Name) => [
        `${Name.toLowerCase()} next${Name}()`,
        `boolean hasNext${Name}() => $this.hasNextNumber('${Name}')`,
      ]),
    ],
  },
  {
    java: 'class java.net.URI',
    rows: [
      'new(String)',
      'boolean isAbsolute() => $this.getScheme() !== null',
      ...each('Path Query', (part) => `String? getRaw${part}() => $this.getRaw('${part.toLowerCase()}')`),
      'static URI create(String)',
      'String getPath()',
      'int getPort()',
      'String toString()',
      ...each('Scheme Authority Host Query Fragment', (part) => `String? get${part}()`),
    ],
  },
  {
    java: 'class java.net.URL',
    type: '@JavaURL',
    value: '@JavaURL',
    rows: [
      'new(String)',
      'String getFile()',
      'String? getRef()',
      'String getProtocol()',
      'String? getHost()',
      'String? getAuthority()',
      'int getPort()',
      'String getPath()',
      'String? getQuery()',
      'String toString()',
    ],
  },
  ...Object.entries({ URLDecoder: 'Decode', URLEncoder: 'Encode' }).map(([name, verb]) => ({
    java: `class java.net.${name}`,
    type: 'never',
    rows: [
      `static String ${verb.toLowerCase()}(String) => @url${verb}($0)`,
      ...each(
        'String Charset',
        (charset) => `static String ${verb.toLowerCase()}(String, ${charset}) => @url${verb}($0, $1)`,
      ),
    ],
  })),
  {
    java: 'class java.util.ResourceBundle',
    rows: [
      ...['String', 'String, Locale'].map(
        (parameters): Row => [
          `static ResourceBundle getBundle(${parameters})`,
          ({ args }) => ({
            template: `$this.getBundle(${args.map((_, i) => `$${i}`).join(', ')})`,
            differs:
              "a bundle is found only as .properties files among the program's resources, not as a class or in a library",
            changesOutput: true,
          }),
        ],
      ),
      'Locale getLocale()',
      'String getString(String)',
    ],
  },
  {
    java: 'class java.security.MessageDigest',
    rows: [
      'static MessageDigest getInstance(String)',
      'static boolean isEqual(byte[], byte[]) => @Arrays.equals($0, $1)',
      'void update(byte)',
      'void update(byte[])',
      'void update(byte[], int, int)',
      'byte[] digest()',
      'byte[] digest(byte[])',
      'void reset()',
    ],
  },
  { java: 'class java.util.zip.CRC32 implements Checksum', rows: ['new()'] },
  {
    java: 'interface java.util.zip.Checksum',
    type: '@CRC32',
    rows: [
      'void update(int)',
      'void update(byte[])',
      'void update(byte[], int, int)',
      'long getValue()',
      'void reset()',
    ],
  },
  {
    java: 'class java.nio.ByteBuffer implements Comparable<ByteBuffer>',
    rows: [
      'static ByteBuffer allocate(int)',
      'static ByteBuffer wrap(byte[])',
      'static ByteBuffer wrap(byte[], int, int)',
      'byte[] array()',
      'int position()',
      'int limit()',
      'int remaining()',
      'boolean hasRemaining() => $this.remaining() > 0',
      'ByteBuffer flip()',
      'int capacity() => $this.array().length',
      'ByteBuffer position(int) => $this.setPosition($0)',
      'ByteBuffer limit(int) => $this.setLimit($0)',
      'ByteBuffer rewind() => $this.setPosition(0)',
      'ByteBuffer clear()',
      'ByteOrder order() => $this.isLittleEndian ? @LITTLE_ENDIAN : @BIG_ENDIAN',
      'ByteBuffer order(ByteOrder) => $this.order($0 === @LITTLE_ENDIAN)',
      'ByteBuffer put(ByteBuffer) => $this.putBuffer($0)',
      ...each('get put', (name) => [
        `ByteBuffer ${name}(byte[]) => $this.${name}Bytes($0)`,
        `ByteBuffer ${name}(byte[], int, int) => $this.${name}Bytes($0, $1, $2)`,
      ]),
      ...each('Byte Short Int Long Float Double', (Type) => {
        const [type, Name] = [Type.toLowerCase(), Type === 'Byte' ? '' : Type];
        return [
          `${type} get${Name}()`,
          `${type} get${Name}(int)`,
          `ByteBuffer put${Name}(${type})`,
          `ByteBuffer put${Name}(int, ${type}) => ((buffer, index, value) => buffer.put${Name}(value, index))($this, $0, $1)`,
        ];
      }),
      'int compareTo(ByteBuffer)',
      ...Object.entries(NUMBER_SIZES).map(
        ([Name, size]) =>
          `${Name}Buffer as${Name}Buffer() => @NumberBuffer.over<${heldAs(Name)}>($this, '${Name}', ${size})`,
      ),
    ],
  },
  ...Object.keys(NUMBER_SIZES).map((Name) => {
    const type = Name.toLowerCase();
    const bulk = each('get put', (name) => [
      `${Name}Buffer ${name}(${type}[]) => $this.${name}All($0)`,
      `${Name}Buffer ${name}(${type}[], int, int) => $this.${name}All($0, $1, $2)`,
    ]);
    return {
      java: `class java.nio.${Name}Buffer`,
      type: `@NumberBuffer<${heldAs(Name)}>`,
      rows: [
        `${type} get()`,
        `${type} get(int)`,
        `${Name}Buffer put(${type})`,
        ...bulk,
        `static ${Name}Buffer wrap(${type}[]) => @NumberBuffer.wrap($0)`,
        'int limit()',
        ...each('rewind clear', (name) => `${Name}Buffer ${name}() => $this.rewind()`),
        'int remaining()',
        'boolean hasRemaining() => $this.remaining() > 0',
      ],
    };
  }),
  {
    java: 'class java.nio.ByteOrder',
    type: 'string',
    rows: ['static ByteOrder BIG_ENDIAN => @BIG_ENDIAN', 'static ByteOrder LITTLE_ENDIAN => @LITTLE_ENDIAN'],
  },
  {
    java: 'class java.io.RandomAccessFile implements DataInput, Closeable',
    rows: [
      ...each('String File', (file) => [
        `new(${file}, String)`,
        ({ args }) =>
          args[1].constant === 'r'
            ? 'new $this($0, $1)'
            : { refused: 'a RandomAccessFile can only be read, with the mode "r"' },
      ]),
      'int read()',
      'int read(byte[])',
      'int read(byte[], int, int)',
      'void seek(long~)',
      'long~ getFilePointer() => $this.getPos()',
      'long length()',
      'FileChannel getChannel() => $this',
    ],
  },
  {
    java: 'class java.nio.channels.FileChannel implements Closeable',
    type: '@RandomAccessFile',
    rows: [
      'long size() => $this.length()',
      'MappedByteBuffer map(FileChannel.MapMode, long~, long~) => $this.map($1, $2)',
    ],
  },
  {
    java: 'class java.nio.channels.FileChannel.MapMode',
    type: 'null',
    rows: ['static FileChannel.MapMode READ_ONLY => null'],
  },
  { java: 'class java.nio.MappedByteBuffer extends ByteBuffer', type: '@ByteBuffer', rows: [] },
  {
    java: 'class java.util.Base64',
    type: 'never',
    rows: [
      ...each('Encoder Decoder', (name) => [
        `static Base64.${name} get${name}() => new @Base64()`,
        `static Base64.${name} getUrl${name}() => new @Base64(true)`,
      ]),
    ],
  },
  {
    java: 'class java.util.Base64.Encoder',
    type: '@Base64',
    rows: [
      'String encodeToString(byte[])',
      'byte[] encode(byte[]) => @getBytes($this.encodeToString($0))',
      'Base64.Encoder withoutPadding()',
    ],
  },
  { java: 'class java.util.Base64.Decoder', type: '@Base64', rows: ['byte[] decode(String)', 'byte[] decode(byte[])'] },
  {
    java: 'class java.util.UUID implements Comparable<UUID>, Serializable',
    rows: [
      'new(long, long)',
      'static UUID randomUUID()',
      'static UUID nameUUIDFromBytes(byte[])',
      'static UUID fromString(String)',
      'long getMostSignificantBits()',
      'long getLeastSignificantBits()',
      'int version()',
      'int compareTo(UUID)',
      'String toString()',
    ],
  },
];
