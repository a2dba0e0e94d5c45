import { crc32 } from 'node:zlib';
import { ArrayWritable, DataInputBuffer, DataOutputBuffer, LongWritable, Text, WritableUtils } from 'dualmr';
import {
  ArrayList,
  Arrays,
  BigDecimal,
  ByteArrayInputStream,
  ByteArrayOutputStream,
  Calendar,
  Character,
  CRC32,
  compare,
  compareIgnoreCase,
  DecimalFormat,
  Double,
  doubleToLong,
  Float,
  format,
  getBytes,
  Integer,
  JavaDate,
  Long,
  longShl,
  longShr,
  longToDouble,
  longToInt,
  longUshr,
  matches,
  newDoubles,
  newString,
  RoundingMode,
  SimpleDateFormat,
  split,
  TimeZone,
} from 'dualmr/java';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 20060128, numRuns: 1500 });
const textOf = (characters, maxLength = 12) =>
  fc.string({ unit: fc.constantFrom(...characters), maxLength, size: 'max' });
const outcome = (step) => {
  try {
    return step();
  } catch (error) {
    return error.name;
  }
};

test('a literal or a class splits and matches as it does inside a group', () => {
  const classes = [
    ' ',
    ',',
    '\\|',
    '\\t',
    '\\s',
    '\\S',
    '\\W',
    '\\d',
    '[,;]',
    '[^a-z]',
    '[\\s\\]]',
    '[\\p{Punct}]',
    'é',
  ];
  const patterns = fc.constantFrom(
    '::',
    ', ',
    '\\s*',
    '[,;]++',
    '\\s+?',
    ...classes,
    ...classes.map((one) => `${one}+`),
  );
  holds(patterns, textOf(' \t,;:|]a1é\u2003😀'), fc.integer({ min: -1, max: 4 }), (pattern, text, limit) => {
    expect(split(text, pattern, limit)).toEqual(split(text, `(?:${pattern})`, limit));
    expect(matches(text, pattern)).toBe(matches(text, `(?:${pattern})`));
  });
});

test('a short fraction parses as it does with a space after it', () => {
  holds(fc.oneof(textOf('0123456789.', 17), textOf('-+.019e', 5)), fc.constantFrom('', '-'), (digits, sign) => {
    for (const parse of [Double.parseDouble, Float.parseFloat])
      expect(outcome(() => parse(sign + digits))).toBe(outcome(() => parse(`${sign}${digits} `)));
  });
});

test('a whole number parses as it does in wide digits', () => {
  const nearLimit = fc.tuple(fc.constantFrom(2n ** 31n, 2n ** 63n), fc.bigInt(-2n, 2n)).map(([a, b]) => `${a + b}`);
  holds(
    fc.oneof(textOf('0123456789', 21), textOf('-+ 1x', 3), nearLimit),
    fc.constantFrom('', '-', '+'),
    (digits, sign) => {
      const wide = digits.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
      for (const parse of [Integer.parseInt, Long.parseLong])
        expect(outcome(() => parse(sign + digits))).toBe(outcome(() => parse(sign + wide)));
    },
  );
});

test('a long keeps its value between number and bigint', () => {
  const longs = fc
    .tuple(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), fc.bigInt(0n, 63n))
    .map(([bits, shift]) => bits >> shift);
  holds(
    fc.oneof(longs, fc.bigInt(2n ** 53n - 2n, 2n ** 53n + 2n), fc.bigInt(-(2n ** 53n) - 2n, 2n - 2n ** 53n)),
    (value) => {
      const writable = new LongWritable(value);
      expect(writable.getBigInt()).toBe(value);
      expect(writable.getExact()).toBe(Number.isSafeInteger(Number(value)) ? Number(value) : value);
      expect(doubleToLong(Number(value) / 3)).toBe(BigInt(Math.trunc(Number(value) / 3)));
    },
  );
});

test('characters up to and past the end of ASCII are of the kinds that Unicode gives them', () => {
  for (let code = 0; code < 0xa0; code++) {
    const char = String.fromCharCode(code);
    const kinds = [/\p{L}/u, /\p{Nd}/u, /\p{Lu}/u, /\p{Ll}/u].map((kind) => kind.test(char));
    const { isLetter, isDigit, isUpperCase, isLowerCase, toLowerCase, toUpperCase } = Character;
    for (const given of [char, code])
      expect([isLetter, isDigit, isUpperCase, isLowerCase].map((is) => is(given))).toEqual(kinds);
    expect([toLowerCase(char), toUpperCase(code)]).toEqual([char.toLowerCase(), char.toUpperCase().charCodeAt(0)]);
  }
});

/** Decimals of a few places, many of them ties, and any others. None is zero, whose sign a BigDecimal lacks. */
const doubles = fc
  .oneof(
    fc.tuple(fc.integer(), fc.nat(7)).map(([digits, places]) => digits / 10 ** places),
    fc.tuple(fc.integer(), fc.nat(7)).map(([digits, places]) => (10 * digits + 5) / 10 ** places),
    fc.tuple(fc.integer(), fc.integer({ min: 1 })).map(([a, b]) => a / b),
  )
  .filter((value) => Math.abs(value) >= 0.001);

test('%f rounds a double as it does the BigDecimal of its digits', () => {
  holds(doubles, fc.constantFrom('', ',', '012', '(', '+', '#', '-9'), fc.nat(17), (value, flags, places) => {
    const layout = `%${flags}.${places}f`;
    expect(format(layout, value)).toBe(format(layout, new BigDecimal(`${Double.valueOf(value)}`)));
  });
});

test('DecimalFormat rounds a double as it does its exact BigDecimal', () => {
  const patterns = fc.constantFrom('0', '#.##', '0.00', '#,##0.0##', '000.0000');
  holds(doubles, patterns, fc.constantFrom(RoundingMode.HALF_EVEN, RoundingMode.HALF_UP), (value, pattern, mode) => {
    const decimal = new DecimalFormat(pattern);
    decimal.setRoundingMode(mode);
    expect(decimal.format(value)).toBe(decimal.format(new BigDecimal(value)));
  });
});

const inUtc = (pattern) => {
  const dates = new SimpleDateFormat(pattern);
  dates.setTimeZone(TimeZone.getTimeZone('UTC'));
  return dates;
};

test('Gregorian dates are written and read as JavaScript has them', () => {
  holds(fc.date({ min: new Date('1583-01-01'), max: new Date('9999-12-31'), noInvalidDate: true }), (date) => {
    const millis = BigInt(date.getTime());
    const [iso, http] = [inUtc("yyyy-MM-dd'T'HH:mm:ss.SSS'Z'"), inUtc("EEE, dd MMM yyyy HH:mm:ss 'GMT'")];
    expect([iso, http].map((dates) => dates.format(new JavaDate(millis)))).toEqual([
      date.toISOString(),
      date.toUTCString(),
    ]);
    expect(iso.parse(date.toISOString()).getTime()).toBe(millis);
    expect(http.parse(date.toUTCString()).getTime()).toBe(millis - BigInt(date.getUTCMilliseconds()));
  });
});

test('an offset of four digits reads as it does after GMT', () => {
  const two = (max) => fc.nat(max).map((value) => `${value}`.padStart(2, '0'));
  holds(fc.constantFrom('+', '-'), two(26), two(65), (sign, hours, minutes) => {
    const read = (text) => outcome(() => inUtc('yyyy Z').parse(`2020 ${text}`).getTime());
    expect(read(sign + hours + minutes)).toBe(read(`GMT${sign}${hours}:${minutes}`));
  });
});

test('a day of any era is found again by its month, by its year and by its week', () => {
  const ways = [
    [Calendar.MONTH, Calendar.DATE],
    [Calendar.DAY_OF_YEAR],
    [Calendar.MONTH, Calendar.WEEK_OF_MONTH, Calendar.DAY_OF_WEEK],
  ];
  holds(fc.integer({ min: -1_500_000, max: 1_500_000 }), fc.constantFrom(...ways), (day, fields) => {
    const millis = BigInt(day) * 86_400_000n;
    const [known, sought] = [0, 1].map(() => Calendar.getInstance(TimeZone.getTimeZone('UTC')).clear());
    known.setTimeInMillis(millis);
    for (const field of [Calendar.ERA, Calendar.YEAR, ...fields]) sought.set(field, known.get(field));
    expect(sought.getTimeInMillis()).toBe(millis);
  });
});

test('ASCII compares without case as it does after a wider character', () => {
  holds(textOf('aAzZ[_@é', 3), textOf('aAzZ[_@É', 3), (a, b) => {
    expect(compareIgnoreCase(a, b)).toBe(compareIgnoreCase(`é${a}`, `é${b}`));
  });
});

test('strings sort naturally as they do by compareTo', () => {
  holds(fc.array(textOf('aB1\uff21😀', 3), { maxLength: 30, size: 'max' }), (items) => {
    const list = new ArrayList();
    for (const item of items) list.add(item);
    list.sort();
    expect([...list]).toEqual(items.toSorted(compare));
  });
});

test('short strings come back from their bytes', () => {
  holds(fc.oneof(textOf('ab \x7f', 40), textOf('a\0\x80é😀', 20)), (text) => {
    const output = new DataOutputBuffer();
    output.writeUTF(text);
    Text.writeString(output, text);
    const input = new DataInputBuffer();
    input.reset(output.getData());
    expect([input.readUTF(), Text.readString(input)]).toEqual([text, text]);
  });
});

test('numbers and longs sort as they do by a comparator', () => {
  const many = (item) => fc.array(item, { maxLength: 60, size: 'max' });
  const sorted = (items, order) => {
    const copy = [...items];
    Arrays.sort(copy, order);
    return copy;
  };
  holds(many(fc.oneof(fc.double(), fc.constantFrom(0, -0, Number.NaN))), (items) => {
    expect(sorted(items, Double.compare)).toEqual(sorted(items, (a, b) => Double.compare(a, b)));
  });
  holds(fc.oneof(many(fc.integer()), many(fc.bigInt(Long.MIN_VALUE, Long.MAX_VALUE))), (items) => {
    expect(sorted(items)).toEqual(items.toSorted((a, b) => Number(a > b) - Number(a < b)));
  });
});

test('strings of any length become bytes and come back', () => {
  holds(fc.oneof(textOf('ab ', 100), textOf('abcdefghé\0\ufffd', 100)), (text) => {
    const [output, input] = [new DataOutputBuffer(4), new DataInputBuffer()];
    expect(Buffer.from(getBytes(text))).toEqual(Buffer.from(text));
    expect(newString(Uint8Array.from(Buffer.from(text)))).toBe(text);
    output.writeUTF(text);
    WritableUtils.writeString(output, text);
    input.reset(output.getData());
    expect([input.readUTF(), WritableUtils.readString(input), input.atEnd()]).toEqual([text, text, true]);
  });
});

test('a clone keeps its content while others are made, even within its own making', () => {
  class Words extends ArrayWritable {
    constructor(words = []) {
      super(Text, words);
    }

    write(output) {
      super.write(output);
      WritableUtils.clone(new Text('something else'));
    }
  }
  const clones = ['one', 'two'].map((word) => WritableUtils.clone(new Words([new Text(word), new Text('!')])));
  expect(clones.map((clone) => clone.get().join(''))).toEqual(['one!', 'two!']);
});

test('a long is shifted and narrowed by its halves as a bigint is whole', () => {
  holds(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), fc.integer({ min: -70, max: 130 }), (value, bits) => {
    const by = BigInt(bits & 63);
    expect([longShl(value, bits), longShr(value, bits), longUshr(value, bits)]).toEqual(
      [value << by, value >> by, BigInt.asUintN(64, value) >> by].map((each) => BigInt.asIntN(64, each)),
    );
    expect([longToInt(value), longToDouble(value)]).toEqual([Number(BigInt.asIntN(32, value)), Number(value)]);
  });
});

test.each([0, 1, 1024, 1025, 5000])('a new array of %i is all zeros, and shares nothing with the next', (length) => {
  newDoubles(length).fill(1.5);
  expect(newDoubles(length)).toEqual(Array(length).fill(0));
  expect(Arrays.copyOf(['a'], length + 1)).toEqual(['a', ...Array(length).fill(null)]);
});

test('streams in memory and a checksum take pieces of any size', () => {
  const sizes = fc.array(fc.constantFrom(0, 1, 1023, 1024, 7168, 60_000, 70_000), { maxLength: 5 });
  const property = fc.property(sizes, (lengths) => {
    const pieces = lengths.map((length, i) => new Uint8Array(length).fill(i + 1));
    const [output, sum, all] = [new ByteArrayOutputStream(), new CRC32(), Buffer.concat(pieces)];
    for (const piece of pieces) {
      output.write(piece);
      sum.update(piece);
    }
    expect(all.equals(new ByteArrayInputStream(output.toByteArray()).readAllBytes())).toBe(true);
    expect(sum.getValue()).toBe(BigInt(crc32(all)));
  });
  fc.assert(property, { seed: 20060128, numRuns: 200 });
});
