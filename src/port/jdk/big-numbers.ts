import { DecimalFormat } from '../../java/text/decimal-format.js';
import type { ClassTable, Row } from '../../java-source/tables.js';
import { each, vetted } from './rows.js';

const MODES = 'UP DOWN CEILING FLOOR HALF_UP HALF_DOWN HALF_EVEN UNNECESSARY';
const STANDARD_PATTERNS = { '': '#,##0.###', Number: '#,##0.###', Percent: '#,##0%' };

function shared(type: string, quotient: string): Row[] {
  return [
    'new(String)',
    ...each('ZERO ONE TEN', (name) => `static ${type} ${name}`),
    ...each('add subtract multiply divide remainder min max', (name) => `${type} ${name}(${type})`),
    ...each('int long float double', (result) => `${result} ${result}Value()`),
    `${type} pow(int)`,
    `${type} negate()`,
    `${type} abs()`,
    `${type}[] divideAndRemainder(${type}) => ((a, b) => [a.${quotient}(b), a.remainder(b)])($this, $0)`,
    'int signum()',
    `int compareTo(${type})`,
    'boolean equals(Object?)',
    'String toString()',
  ];
}

/** `java.math` and the number formats. */
export const bigNumberTables: readonly ClassTable[] = [
  {
    java: 'enum java.math.RoundingMode',
    rows: [
      ...each(MODES, (mode) => `static RoundingMode ${mode}`),
      'static RoundingMode valueOf(String)',
      'static RoundingMode valueOf(int)',
    ],
  },
  {
    java: 'class java.math.MathContext',
    rows: [
      'new(int)',
      'new(int, RoundingMode)',
      ...each('UNLIMITED DECIMAL32 DECIMAL64 DECIMAL128', (name) => `static MathContext ${name}`),
    ],
  },
  {
    java: 'class java.math.BigInteger extends Number implements Comparable<BigInteger>',
    rows: [
      ...shared('BigInteger', 'divide'),
      'new(String, int)',
      'new(byte[]) => @BigInteger.fromBytes(null, $0)',
      'new(int, byte[]) => @BigInteger.fromBytes($0, $1)',
      'static BigInteger TWO',
      'static BigInteger valueOf(long) => new @BigInteger($0)',
      'BigInteger mod(BigInteger)',
      'BigInteger gcd(BigInteger)',
      'BigInteger modPow(BigInteger, BigInteger)',
      'BigInteger sqrt()',
      'byte[] toByteArray()',
      'int intValueExact() => @exactInt($this.value)',
      'long longValueExact() => @exactLong($this.value)',
      'int bitLength()',
      'String toString(int)',
      'BigInteger shiftLeft(int) => new @BigInteger($this.value << BigInt($0))',
      'BigInteger shiftRight(int) => new @BigInteger($this.value >> BigInt($0))',
      ...Object.entries({ and: '&', or: '|', xor: '^' }).map(
        ([name, operator]) => `BigInteger ${name}(BigInteger) => new @BigInteger($this.value ${operator} $0.value)`,
      ),
    ],
  },
  {
    java: 'class java.math.BigDecimal extends Number implements Comparable<BigDecimal>',
    rows: [
      ...shared('BigDecimal', 'divideToIntegralValue'),
      'new(int)',
      'new(long)',
      'new(double)',
      'new(BigInteger)',
      'new(BigInteger, int)',
      ...each('String int long double', (type) => `new(${type}, MathContext) => new @BigDecimal($0).round($1)`),
      'static BigDecimal valueOf(long)',
      'static BigDecimal valueOf(long, int)',
      'static BigDecimal valueOf(double)',
      ...each(MODES, (mode, index) => `static int ROUND_${mode} = ${index}`),
      ...each(
        'add subtract multiply',
        (name) => `BigDecimal ${name}(BigDecimal, MathContext) => $this.${name}($0).round($1)`,
      ),
      ...each('RoundingMode int', (mode) => [
        `BigDecimal divide(BigDecimal, ${mode})`,
        `BigDecimal divide(BigDecimal, int, ${mode})`,
        `BigDecimal setScale(int, ${mode})`,
      ]),
      'BigDecimal divide(BigDecimal, MathContext)',
      'BigDecimal setScale(int)',
      'BigDecimal sqrt(MathContext)',
      'BigDecimal divideToIntegralValue(BigDecimal)',
      'BigDecimal scaleByPowerOfTen(int) => $this.multiply(new @BigDecimal(1n, 0 - $0))',
      'BigInteger toBigIntegerExact() => $this.setScale(0).toBigInteger()',
      'BigDecimal round(MathContext)',
      'BigDecimal movePointLeft(int)',
      'BigDecimal movePointRight(int)',
      'BigDecimal stripTrailingZeros()',
      'int scale()',
      'int precision()',
      'BigInteger unscaledValue()',
      'BigInteger toBigInteger()',
      'int intValueExact()',
      'long longValueExact()',
      'String toPlainString()',
    ],
  },
  {
    java: 'class java.util.Locale',
    rows: [
      ...each('US ENGLISH ROOT UK CHINA', (name) => `static Locale ${name}`),
      'static Locale getDefault() => @Locale.US',
      'static void setDefault(Locale)',
      'String getLanguage()',
    ],
  },
  {
    java: 'class java.text.NumberFormat',
    type: '@DecimalFormat',
    value: '@DecimalFormat',
    rows: [
      ...Object.entries(STANDARD_PATTERNS).flatMap(([name, pattern]) =>
        ['', 'Locale'].map(
          (locale) => `static NumberFormat get${name}Instance(${locale}) => new @DecimalFormat('${pattern}')`,
        ),
      ),
      'static NumberFormat getIntegerInstance() => @DecimalFormat.getIntegerInstance()',
      'static NumberFormat getIntegerInstance(Locale) => @DecimalFormat.getIntegerInstance()',
      'static NumberFormat getCurrencyInstance()',
      'static NumberFormat getCurrencyInstance(Locale)',
      'String format(double)',
      'String format(long)',
      'String format(Object)',
      'Number parse(String)',
      'void setRoundingMode(RoundingMode)',
      'void setGroupingUsed(boolean)',
      'void setMinimumIntegerDigits(int)',
      'void setMinimumFractionDigits(int)',
      'void setMaximumFractionDigits(int)',
    ],
  },
  {
    java: 'class java.text.DecimalFormat extends NumberFormat',
    rows: [
      'new()',
      ...[
        'new(String) => new @DecimalFormat($0)',
        'new(String, DecimalFormatSymbols) => new @DecimalFormat($0)',
        'void applyPattern(String) => $this.applyPattern($0)',
      ].map((row) => vetted(row, (pattern) => new DecimalFormat(pattern))),
      'void setGroupingSize(int)',
    ],
  },
  {
    java: 'class java.text.DecimalFormatSymbols',
    type: '@Locale',
    rows: [
      'new() => @Locale.US',
      'new(Locale) => $0',
      'static DecimalFormatSymbols getInstance() => @Locale.US',
      'static DecimalFormatSymbols getInstance(Locale) => $0',
    ],
  },
];
