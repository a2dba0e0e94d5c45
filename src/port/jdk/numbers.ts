import type { ClassTable, Row } from '../../java-source/tables.js';
import { each } from './rows.js';

/** The results of `Character.getType`, from 0. */
const CATEGORIES = `UNASSIGNED UPPERCASE_LETTER LOWERCASE_LETTER TITLECASE_LETTER MODIFIER_LETTER OTHER_LETTER
  NON_SPACING_MARK ENCLOSING_MARK COMBINING_SPACING_MARK DECIMAL_DIGIT_NUMBER LETTER_NUMBER OTHER_NUMBER
  SPACE_SEPARATOR LINE_SEPARATOR PARAGRAPH_SEPARATOR CONTROL FORMAT - PRIVATE_USE SURROGATE DASH_PUNCTUATION
  START_PUNCTUATION END_PUNCTUATION CONNECTOR_PUNCTUATION OTHER_PUNCTUATION MATH_SYMBOL CURRENCY_SYMBOL
  MODIFIER_SYMBOL OTHER_SYMBOL INITIAL_QUOTE_PUNCTUATION FINAL_QUOTE_PUNCTUATION`;

/** Java leaves the last digit of these functions to the JVM and the processor. */
function lastDigit(name: string, template: string): { template: string; differs: string } {
  return { template, differs: `Math.${name} can differ from a JVM's in the last digit` };
}

function parsing(box: string, type: string, parse: string): Row[] {
  return [
    `new(${type}) => $0`,
    `new(String) => @${box}.${parse}($0)`,
    `static ${type} ${parse}(String?)`,
    `static ${type} ${parse}(String?, int)`,
    `static ${box} valueOf(${type}) => $0`,
    `static ${box} valueOf(String?) => @${box}.${parse}($0)`,
    `static ${box} valueOf(String?, int) => @${box}.${parse}($0, $1)`,
    `static String toString(${type}) => String($0)`,
    `static int hashCode(${type}) => @hashCode($0)`,
    'String toString()',
    'short shortValue() => @toShort(@intValue($this))',
    'byte byteValue() => @toByte(@intValue($this))',
  ].filter((row) => !row.startsWith(`${type} ${type}Value`));
}

/** The rows of a box that is held as a `number`. */
function whole(box: string, type: string, parse: string): Row[] {
  return [
    ...parsing(box, type, parse),
    'int intValue() => $this',
    'long longValue() => BigInt($this)',
    'double doubleValue() => $this',
  ];
}

function bits(box: string, type: string): Row[] {
  const parseUnsigned = `parseUnsigned${type === 'int' ? 'Int' : 'Long'}`;
  return [
    `static ${box} decode(String)`,
    `static ${type} ${parseUnsigned}(String?)`,
    `static ${type} ${parseUnsigned}(String?, int)`,
    `static String toUnsignedString(${type}, int)`,
    `static String toString(${type}, int) => @inRadix($0, $1)`,
    `static String toUnsignedString(${type})`,
    ...Object.entries({ Binary: 2, Octal: 8, Hex: 16 }).map(
      ([name, radix]) => `static String to${name}String(${type}) => @${box}.toUnsignedString($0, ${radix})`,
    ),
    `static int bitCount(${type})`,
    `static int numberOfTrailingZeros(${type})`,
  ];
}

function floating(box: string, type: string): Row[] {
  return [
    `new(${type})`,
    `new(String) => @${box}.valueOf($0)`,
    `static ${box} valueOf(${type})`,
    `static ${box} valueOf(String)`,
    `static ${type} parse${box}(String)`,
    `static ${type} NaN => Number.NaN`,
    `static ${type} POSITIVE_INFINITY => Number.POSITIVE_INFINITY`,
    `static ${type} NEGATIVE_INFINITY => Number.NEGATIVE_INFINITY`,
    `static String toString(${type}) => @${type}ToString($0)`,
    `static int compare(${type}, ${type})`,
    `static boolean isNaN(${type}) => Number.isNaN($0)`,
    `static boolean isFinite(${type}) => Number.isFinite($0)`,
    `static boolean isInfinite(${type})`,
    ...each('min max', (name) => `static ${type} ${name}(${type}, ${type}) => Math.${name}($0, $1)`),
    ...each('int long float double', (result) => `${result} ${result}Value()`),
    'boolean isNaN() => Number.isNaN($this.doubleValue())',
    `boolean isInfinite() => @${box}.isInfinite($this.doubleValue())`,
    `int compareTo(${box})`,
    'boolean equals(Object?)',
    'String toString()',
  ];
}

/** The rows that change an atomic variable by a function. */
function updates(type: string, unary: string, binary: string): Row[] {
  return [
    `${type} updateAndGet(${unary}) => @updateAndGet($this, $0)`,
    `${type} getAndUpdate(${unary}) => @getAndUpdate($this, $0)`,
    `${type} accumulateAndGet(${type}, ${binary}) => @accumulateAndGet($this, $0, $1)`,
  ];
}

function atomic(name: string, type: string): ClassTable {
  const Name = type === 'int' ? 'Int' : 'Long';
  return {
    java: `class java.util.concurrent.atomic.${name} extends Number`,
    rows: [
      'new()',
      `new(${type})`,
      `${type} get()`,
      `void set(${type})`,
      `${type} getAndSet(${type}) => $this.set($0)`,
      `${type} addAndGet(${type})`,
      `boolean compareAndSet(${type}, ${type}) => @compareAndSet($this, $0, $1)`,
      ...updates(type, `${Name}UnaryOperator`, `${Name}BinaryOperator`),
      `${type} getAndAdd(${type})`,
      `${type} incrementAndGet()`,
      `${type} decrementAndGet() => $this.addAndGet(-1)`,
      `${type} getAndIncrement() => $this.getAndAdd(1)`,
      `${type} getAndDecrement() => $this.getAndAdd(-1)`,
    ],
  };
}

/** What `Math` and `StrictMath` do alike. */
function rawBits(signature: string, method: string): Row {
  return [
    `static ${signature}`,
    () => ({
      template: `$this.${method}($0)`,
      differs: "every NaN has the same bits here; a JVM's depend on the processor",
    }),
  ];
}

const MATH: readonly Row[] = [
  'static double PI => Math.PI',
  'static double E => Math.E',
  'static double random() => Math.random()',
  ...each(
    'sqrt floor ceil asin acos atan sinh cosh tanh expm1 log1p',
    (name) => `static double ${name}(double) => Math.${name}($0)`,
  ),
  ...each('rint toRadians toDegrees ulp', (name) => `static double ${name}(double) => @${name}($0)`),
  'static double IEEEremainder(double, double) => @ieeeRemainder($0, $1)',
  'static double copySign(double, double) => @copySign($0, $1)',
  'static double hypot(double, double) => @hypot($0, $1)',
  'static double atan2(double, double) => @atan2($0, $1)',
  'static long round(double) => @round($0)',
  'static int round(float) => @roundFloat($0)',
  ...each('int float double', (type) =>
    each('min max', (name) => `static ${type} ${name}(${type}, ${type}) => Math.${name}($0, $1)`),
  ),
  ...each('float double', (type) => [
    `static ${type} abs(${type}) => Math.abs($0)`,
    `static ${type} signum(${type}) => Math.sign($0)`,
  ]),
  'static int abs(int) => Math.abs($0) | 0',
  'static long abs(long) => @longAbs($0)',
  'static long min(long, long) => @longMin($0, $1)',
  'static long max(long, long) => @longMax($0, $1)',
  'static int floorDiv(int, int) => @floorDiv($0, $1)',
  'static int floorMod(int, int) => @floorMod($0, $1)',
  'static long floorDiv(long, long) => @longFloorDiv($0, $1)',
  'static long floorMod(long, long) => @longFloorMod($0, $1)',
  'static int floorMod(long, int) => Number(@longFloorMod($0, BigInt($1)))',
  ...Object.entries({ add: '+', subtract: '-', multiply: '*' }).flatMap(([name, operator]) => [
    `static int ${name}Exact(int, int) => @exactInt($0 ${operator} $1)`,
    `static long ${name}Exact(long, long) => @exactLong($0 ${operator} $1)`,
  ]),
  ...Object.entries({ increment: '$0 + 1', decrement: '$0 - 1', negate: '0 - $0' }).flatMap(([name, code]) => [
    `static int ${name}Exact(int) => @exactInt(${code})`,
    `static long ${name}Exact(long) => @exactLong(${code.replace(/(?<!\$)\d/, '$&n')})`,
  ]),
  'static int toIntExact(long) => @exactInt($0)',
];

/** The boxes and `Math`. */
export const numberTables: readonly ClassTable[] = [
  {
    java: 'class java.lang.Number implements Serializable',
    type: '@JavaNumber',
    test: '@isNumber($0)',
    extendedAs: 'java.lang.NumberObject',
    rows: [...each('int long float double', (type) => `${type} ${type}Value() => @${type}Value($this)`)],
  },
  // No class of Java's: the base of the numbers that are objects.
  {
    java: 'class java.lang.NumberObject extends Number',
    rows: ['new()', ...each('int long float double', (type) => `${type} ${type}Value()`)],
  },
  {
    java: 'class java.lang.Integer extends Number implements Comparable<Integer>',
    type: 'number',
    value: '@Integer',
    test: "typeof $0 === 'number'",
    rows: [
      ...whole('Integer', 'int', 'parseInt'),
      'static int MIN_VALUE = -2147483648',
      'static int MAX_VALUE = 2147483647',
      'static int SIZE => 32',
      'static int BYTES => 4',
      'static int compare(int, int) => @compare($0, $1)',
      'static int compareUnsigned(int, int) => @compare($0 >>> 0, $1 >>> 0)',
      'static int signum(int) => Math.sign($0)',
      'static int sum(int, int) => ($0 + $1) | 0',
      'static int max(int, int) => Math.max($0, $1)',
      'static int min(int, int) => Math.min($0, $1)',
      ...bits('Integer', 'int'),
      'static int numberOfLeadingZeros(int) => Math.clz32($0)',
      'static int highestOneBit(int)',
      'static int rotateLeft(int, int)',
      'static int rotateRight(int, int) => @Integer.rotateLeft($0, 0 - $1)',
      'static int remainderUnsigned(int, int) => Number(@longFloorMod(BigInt($0 >>> 0), BigInt($1 >>> 0))) | 0',
      'static int lowestOneBit(int)',
      'static long toUnsignedLong(int) => BigInt($0 >>> 0)',
    ],
  },
  {
    java: 'class java.lang.Long extends Number implements Comparable<Long>',
    type: 'bigint',
    value: '@Long',
    test: "typeof $0 === 'bigint'",
    rows: [
      'int intValue() => @longToInt($this)',
      'long longValue() => $this',
      'double doubleValue() => Number($this)',
      ...parsing('Long', 'long', 'parseLong'),
      'static long MIN_VALUE = -9223372036854775808',
      'static long MAX_VALUE = 9223372036854775807',
      'static int SIZE => 64',
      'static int BYTES => 8',
      'static int compare(long, long) => @compare($0, $1)',
      'static int compareUnsigned(long, long) => @compare(BigInt.asUintN(64, $0), BigInt.asUintN(64, $1))',
      'static int signum(long) => Math.sign(Number($0))',
      'static long sum(long, long) => @long($0 + $1)',
      'static long max(long, long) => @longMax($0, $1)',
      'static long min(long, long) => @longMin($0, $1)',
      ...bits('Long', 'long'),
      'static int numberOfLeadingZeros(long)',
      'static long remainderUnsigned(long, long) => @long(@longFloorMod(BigInt.asUintN(64, $0), BigInt.asUintN(64, $1)))',
      'static long highestOneBit(long)',
      'static long rotateLeft(long, int)',
      'static long rotateRight(long, int) => @Long.rotateLeft($0, 0 - $1)',
    ],
  },
  {
    java: 'class java.lang.Short extends Number implements Comparable<Short>',
    type: 'number',
    value: '@Short',
    test: "typeof $0 === 'number'",
    rows: [
      ...whole('Short', 'short', 'parseShort'),
      'static int toUnsignedInt(short) => $0 & 0xffff',
      'static short MIN_VALUE => -32768',
      'static short MAX_VALUE => 32767',
      'static int BYTES => 2',
      'short shortValue() => $this',
      'static int compare(short, short) => $0 - $1',
      'int compareTo(Short) => $this - $0',
    ],
  },
  {
    java: 'class java.lang.Byte extends Number implements Comparable<Byte>',
    type: 'number',
    value: '@Byte',
    test: "typeof $0 === 'number'",
    rows: [
      ...whole('Byte', 'byte', 'parseByte'),
      'static byte MIN_VALUE => -128',
      'static byte MAX_VALUE => 127',
      'byte byteValue() => $this',
      'static int compare(byte, byte) => $0 - $1',
      'int compareTo(Byte) => $this - $0',
      'static long toUnsignedLong(byte) => BigInt($0 & 0xff)',
      'static int toUnsignedInt(byte) => $0 & 0xff',
    ],
  },
  {
    java: 'class java.lang.Double extends Number implements Comparable<Double>',
    rows: [
      ...floating('Double', 'double'),
      'static double MIN_VALUE => Number.MIN_VALUE',
      'static double MAX_VALUE => Number.MAX_VALUE',
      'static int SIZE => 64',
      'static int BYTES => 8',
      'static double sum(double, double) => $0 + $1',
      'static int hashCode(double)',
      'static long doubleToLongBits(double)',
      rawBits('long doubleToRawLongBits(double)', 'doubleToLongBits'),
      'static double MIN_NORMAL => 2.2250738585072014e-308',
      'static double longBitsToDouble(long)',
    ],
  },
  {
    java: 'class java.lang.Float extends Number implements Comparable<Float>',
    rows: [
      ...floating('Float', 'float'),
      'new(double) => @Float.valueOf($0)',
      'static float MIN_VALUE => 1.401298464324817e-45',
      'static float MAX_VALUE => 3.4028234663852886e38',
      'static int SIZE => 32',
      'static int BYTES => 4',
      'static float sum(float, float) => Math.fround($0 + $1)',
      'static int hashCode(float) => @Float.floatToIntBits($0)',
      'static int floatToIntBits(float)',
      rawBits('int floatToRawIntBits(float)', 'floatToIntBits'),
      'static float intBitsToFloat(int)',
    ],
  },
  {
    java: 'class java.lang.Boolean implements Comparable<Boolean>, Serializable',
    type: 'boolean',
    value: '@JavaBoolean',
    test: "typeof $0 === 'boolean'",
    rows: [
      'new(boolean) => $0',
      'new(String?) => @JavaBoolean.parseBoolean($0)',
      'static Boolean TRUE => true',
      'static Boolean FALSE => false',
      'static boolean parseBoolean(String?)',
      'static Boolean valueOf(boolean) => $0',
      'static Boolean valueOf(String?) => @JavaBoolean.parseBoolean($0)',
      'boolean booleanValue() => $this',
      'static String toString(boolean) => String($0)',
      'static int compare(boolean, boolean) => @compare($0, $1)',
      'static int hashCode(boolean) => @hashCode($0)',
    ],
  },
  {
    java: 'class java.lang.Character implements Comparable<Character>, Serializable',
    type: 'string',
    value: '@Character',
    test: "typeof $0 === 'string' && $0.length === 1",
    rows: [
      'new(char) => $0',
      'static Character valueOf(char) => $0',
      'char charValue() => $this',
      'String toString() => $this',
      'static String toString(char) => $0',
      'static String toString(int) => String.fromCodePoint($0)',
      "static char MIN_VALUE => '\\0'",
      "static char MAX_VALUE => '\\uffff'",
      ...CATEGORIES.split(/\s+/).flatMap((name, number) => (name === '-' ? [] : `static byte ${name} => ${number}`)),
      'static int SIZE => 16',
      'static int BYTES => 2',
      'static int MIN_RADIX => 2',
      'static int MAX_RADIX => 36',
      'static int codePointAt(CharSequence, int) => @codePointAt($0.toString(), $1)',
      'static int compare(char, char) => @compare($0, $1)',
      'static int hashCode(char) => $0.charCodeAt(0)',
      'static char toTitleCase(char)',
      ...each('char int', (type) => [
        ...each(
          'isDigit isLetter isLetterOrDigit isAlphabetic isUpperCase isLowerCase isWhitespace isSpaceChar isISOControl isJavaIdentifierStart isJavaIdentifierPart',
          (name) => `static boolean ${name}(${type})`,
        ),
        `static ${type} toUpperCase(${type})`,
        `static ${type} toLowerCase(${type})`,
        `static int digit(${type}, int)`,
        `static int getNumericValue(${type})`,
        `static int getType(${type})`,
      ]),
      'static boolean isHighSurrogate(char)',
      'static boolean isLowSurrogate(char)',
      'static boolean isSurrogate(char) => /[\\ud800-\\udfff]/.test($0)',
      'static boolean isSupplementaryCodePoint(int) => ((code) => code > 0xffff && code <= 0x10ffff)($0)',
      'static char forDigit(int, int)',
      'static int charCount(int) => $0 > 0xffff ? 2 : 1',
      "static char[] toChars(int) => String.fromCodePoint($0).split('')",
    ],
  },
  {
    java: 'class java.lang.Math',
    type: 'never',
    rows: [
      ...MATH,
      ...each('log log10', (name) => `static double ${name}(double) => @${name}($0)`),
      ...each('exp sin cos tan', (name) => [`static double ${name}(double)`, () => lastDigit(name, `@${name}($0)`)]),
      ['static double cbrt(double)', () => lastDigit('cbrt', 'Math.cbrt($0)')],
      [
        'static double pow(double, double)',
        ({ args: [base, exponent] }) => {
          const exact =
            [2, 0.5].includes(Number(exponent.constant)) ||
            ([2, 10].includes(Number(base.constant)) && exponent.type === 'int');
          return exact ? '@pow($0, $1)' : lastDigit('pow', '@pow($0, $1)');
        },
      ],
    ],
  },
  // V8 takes `log` and `exp` from fdlibm, as Java's specification does.
  {
    java: 'class java.lang.StrictMath',
    type: 'never',
    rows: [
      ...MATH,
      'static double log(double) => Math.log($0)',
      'static double exp(double) => @strictExp($0)',
      ...each('sin cos tan cbrt log10', (name) => [
        `static double ${name}(double)`,
        () => lastDigit(name, `Math.${name}($0)`),
      ]),
      ['static double pow(double, double)', () => lastDigit('pow', '@pow($0, $1)')],
    ],
  },
  {
    java: 'class java.util.Random',
    rows: [
      'new()',
      'new(long)',
      'void setSeed(long)',
      'int nextInt()',
      'int nextInt(int)',
      'long nextLong()',
      'boolean nextBoolean()',
      'float nextFloat()',
      'double nextDouble()',
      'double nextGaussian()',
      'void nextBytes(byte[])',
      'long nextLong(long) => $this.nextLongBetween(0n, $0)',
      'double nextDouble(double) => $this.nextDoubleBetween(0, $0)',
      ...each('Int Long Double', (Name) => {
        const type = Name.toLowerCase();
        return [
          `${type} next${Name}(${type}, ${type}) => $this.next${Name}Between($0, $1)`,
          `${Name}Stream ${type}s()`,
          `${Name}Stream ${type}s(long)`,
          `${Name}Stream ${type}s(${type}, ${type}) => $this.${type}s(null, [$0, $1])`,
          `${Name}Stream ${type}s(long, ${type}, ${type}) => $this.${type}s($0, [$1, $2])`,
        ];
      }),
    ],
  },
  {
    java: 'class java.util.concurrent.ThreadLocalRandom extends Random',
    type: '@Random',
    rows: ['static ThreadLocalRandom current() => new @Random()'],
  },
  atomic('AtomicInteger', 'int'),
  atomic('AtomicLong', 'long'),
  {
    java: 'class java.util.concurrent.atomic.LongAdder extends Number',
    type: '@AtomicLong',
    rows: [
      'new() => new @AtomicLong()',
      'void add(long) => $this.addAndGet($0)',
      'void increment() => $this.addAndGet(1)',
      'void decrement() => $this.addAndGet(-1)',
      'long sum() => $this.get()',
      'long sumThenReset() => $this.set(0n)',
      'void reset() => $this.set(0n)',
    ],
  },
  {
    java: 'class java.util.concurrent.atomic.AtomicBoolean',
    type: '@AtomicReference<boolean>',
    rows: [
      'new() => new @AtomicReference<boolean>(false)',
      'new(boolean) => new @AtomicReference<boolean>($0)',
      'boolean get()',
      'void set(boolean)',
      'boolean compareAndSet(boolean, boolean) => @compareAndSet($this, $0, $1)',
      'boolean getAndSet(boolean) => $this.set($0)',
    ],
  },
  {
    java: 'class java.util.concurrent.atomic.AtomicReference<V>',
    rows: [
      'new()',
      'new(V)',
      'V get()',
      'void set(V)',
      ...updates('V', 'UnaryOperator<V>', 'BinaryOperator<V>'),
      'V getAndSet(V) => $this.set($0)',
    ],
  },
];
