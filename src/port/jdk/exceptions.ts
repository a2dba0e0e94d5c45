import type { ClassTable, Row } from '../../java-source/tables.js';

const CONSTRUCTORS: Row[] = ['new()', 'new(String?)', 'new(Throwable)', 'new(String?, Throwable?)'];

/** The exceptions that add nothing to their parent, by that parent. */
const SUBCLASSES: Record<string, string[]> = {
  Throwable: ['lang.Exception'],
  Error: ['lang.StackOverflowError', 'lang.OutOfMemoryError', 'lang.InternalError'],
  Exception: [
    'lang.RuntimeException',
    'lang.InterruptedException',
    'lang.ClassNotFoundException',
    'lang.CloneNotSupportedException',
    'lang.InstantiationException',
    'lang.IllegalAccessException',
    'lang.NoSuchMethodException',
    'io.IOException',
    'net.URISyntaxException',
    'security.NoSuchAlgorithmException',
  ],
  RuntimeException: [
    'lang.ArithmeticException',
    'lang.ClassCastException',
    'lang.IllegalArgumentException',
    'lang.IllegalStateException',
    'lang.IndexOutOfBoundsException',
    'lang.NegativeArraySizeException',
    'lang.NullPointerException',
    'lang.SecurityException',
    'lang.UnsupportedOperationException',
    'io.UncheckedIOException',
    'nio.BufferOverflowException',
    'nio.BufferUnderflowException',
    'time.DateTimeException',
    'util.ConcurrentModificationException',
    'util.EmptyStackException',
    'util.MissingResourceException',
    'util.NoSuchElementException',
  ],
  IllegalArgumentException: [
    'lang.NumberFormatException',
    'security.InvalidParameterException',
    'util.IllegalFormatException',
    'util.regex.PatternSyntaxException',
  ],
  IndexOutOfBoundsException: ['lang.ArrayIndexOutOfBoundsException', 'lang.StringIndexOutOfBoundsException'],
  NoSuchElementException: ['util.InputMismatchException'],
  DateTimeException: ['time.format.DateTimeParseException'],
  IOException: [
    'io.EOFException',
    'io.FileNotFoundException',
    'io.InvalidObjectException',
    'io.UTFDataFormatException',
    'rmi.UnexpectedException',
    'util.zip.ZipException',
    'io.UnsupportedEncodingException',
    'net.MalformedURLException',
    'nio.file.NoSuchFileException',
  ],
};

/** The exceptions. */
export const exceptionTables: readonly ClassTable[] = [
  {
    java: 'class java.lang.Throwable',
    rows: [
      ...CONSTRUCTORS,
      'String? getMessage()',
      'String? getLocalizedMessage()',
      'Throwable? getCause()',
      'Throwable initCause(Throwable?)',
      "StackTraceElement[] getStackTrace() => $this.stack?.split('\\n').slice(1) ?? []",
      'void printStackTrace()',
      'void printStackTrace(PrintStream)',
      'void printStackTrace(PrintWriter)',
      'String toString()',
    ],
  },
  { java: 'class java.lang.Error extends Throwable', type: '@JavaError', value: '@JavaError', rows: [...CONSTRUCTORS] },
  { java: 'class java.lang.StackTraceElement', type: 'string', rows: [] },
  {
    java: 'class java.lang.AssertionError extends Error',
    rows: ['new()', 'new(Object?) => new @AssertionError(@str($0))'],
  },
  {
    java: 'class java.lang.reflect.InvocationTargetException extends Exception',
    rows: ['Throwable? getTargetException() => $this.getCause()'],
  },
  { java: 'class java.text.ParseException extends Exception', rows: ['new(String?, int)', 'int getErrorOffset()'] },
  ...Object.entries(SUBCLASSES).flatMap(([parent, names]) =>
    names.map((name) => ({ java: `class java.${name} extends ${parent}`, rows: CONSTRUCTORS })),
  ),
];
