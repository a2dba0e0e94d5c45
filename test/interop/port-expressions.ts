import fc from 'fast-check';

/** Values at the edges of each type. */
const LITERALS = {
  byte: ['(byte) -128', '(byte) 127', '(byte) 3'],
  short: ['(short) -32768', '(short) 32767', '(short) 7'],
  char: ["'a'", "'0'", "'\\0'", "'\\uffff'"],
  int: ['0', '1', '2', '-1', '-7', '10', '31', '33', '65537', '16777217', '0x7fffffff', '0x80000000', '-2147483647'],
  long: ['0L', '-1L', '3L', '64L', '4294967296L', '9007199254740993L', 'Long.MAX_VALUE', 'Long.MIN_VALUE'],
  float: ['0f', '-0f', '0.1f', '1.5f', '-3f', '16777216f', '3.4e38f', '1e-45f', 'Float.NaN'],
  double: ['0.0', '-0.0', '0.1', '2.5', '-7.0', '1e7', '1e19', '4.9e-324', '1e308', 'Double.NaN'],
};
const BOXES = {
  byte: 'Byte',
  short: 'Short',
  char: 'Character',
  int: 'Integer',
  long: 'Long',
  float: 'Float',
  double: 'Double',
};
const WHOLE = ['byte', 'short', 'char', 'int', 'long'];
const NUMERIC = [...WHOLE, 'float', 'double'];
const PRECEDENCE = {
  '*': 12,
  '/': 12,
  '%': 12,
  '+': 11,
  '-': 11,
  '<<': 10,
  '>>': 10,
  '>>>': 10,
  '&': 7,
  '^': 6,
  '|': 5,
};

/** The fields that the expressions read and change: for each literal a variable and a constant, and a box and an array. */
export const members = NUMERIC.flatMap((type) => [
  ...LITERALS[type].map(
    (literal, i) => `static ${type} ${type}${i} = ${literal}; static final ${type} ${type}Final${i} = ${literal};`,
  ),
  `static ${type} ${type}Changing = 1; static ${BOXES[type]} ${type}Box = ${LITERALS[type][1]};`,
  `static ${type}[] ${type}Array = {${LITERALS[type]}};`,
])
  .concat('static int turn; static int next() { return turn++ % 3; }')
  .join('\n');

/** Code with the precedence of its outermost operator, so that only needed parentheses are written. */
const at = (precedence, code) => ({ precedence, code });
const operand = ({ precedence, code }, least) => (precedence >= least ? code : `(${code})`);
const pick = (...items) => fc.constantFrom(...items);

function leaf(types) {
  const codes = types.flatMap((type) =>
    LITERALS[type]
      .flatMap((literal, i) => [literal, `${type}${i}`, `(${type}${i})`, `${type}Final${i}`, `${type}Array[${i}]`])
      .concat(`${type}Box`),
  );
  return pick(...codes).map((code) => at(13, code));
}

const place = (types) => pick(...types.flatMap((type) => [`${type}Changing`, `${type}Array[next()]`]));

function number(types, depth) {
  if (depth === 0) return leaf(types);
  const same = number(types, depth - 1);
  const any = types === NUMERIC ? same : leaf(NUMERIC);
  const operators = types === WHOLE ? Object.keys(PRECEDENCE) : ['*', '/', '%', '+', '-'];
  const binary = fc.tuple(same, pick(...operators), same).map(([a, sign, b]) => {
    const precedence = PRECEDENCE[sign];
    return at(precedence, `${operand(a, precedence)} ${sign} ${operand(b, precedence + 1)}`);
  });
  return fc.oneof(
    { weight: 6, arbitrary: binary },
    { weight: 2, arbitrary: types === WHOLE ? same : number(WHOLE, depth - 1) },
    fc
      .tuple(pick(...types), any)
      .map(([type, a]) => at(13, `(${type}) ${operand(at(a.precedence, a.code.replace(/Box\b/g, '0')), 13)}`)),
    fc
      .tuple(pick('-', '+', ...(types === WHOLE ? ['~'] : [])), same)
      .map(([sign, a]) => at(13, `${sign} ${operand(a, 13)}`)),
    fc
      .tuple(comparison(leaf(NUMERIC)), same, same)
      .map(([test, a, b]) => at(2, `${test} ? ${operand(a, 2)} : ${operand(b, 2)}`)),
    fc.tuple(place(types), pick(...operators), same).map(([target, sign, a]) => at(1, `${target} ${sign}= ${a.code}`)),
    fc.tuple(place(types), pick('++$', '--$', '$++', '$--')).map(([target, form]) => at(13, form.replace('$', target))),
  );
}

function comparison(operands) {
  // Two boxes would be compared by identity.
  const unboxed = operands.filter(({ code }) => !code.includes('Box'));
  return fc
    .tuple(operands, pick('<', '<=', '>', '>=', '==', '!='), unboxed)
    .map(([a, sign, b]) => `${operand(a, 10)} ${sign} ${operand(b, 10)}`);
}

/** Java expressions over every primitive type and operator, the same ones for each seed. */
export function expressions(count, seed) {
  const numeric = number(NUMERIC, 3);
  const any = fc.oneof(
    { weight: 4, arbitrary: numeric.map(({ code }) => code) },
    { weight: 4, arbitrary: number(WHOLE, 3).map(({ code }) => code) },
    comparison(number(NUMERIC, 2)),
    fc.tuple(numeric, numeric).map(([a, b]) => `${operand(a, 11)} + "|" + ${operand(b, 12)}`),
    // Dividing by an integer shows whether it has become JavaScript's -0.
    number(WHOLE, 2).map((a) => `1.0 / ${operand(a, 13)}`),
  );
  return fc.sample(any, { numRuns: count, seed, unbiased: true });
}
