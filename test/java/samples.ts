/** The Java code that makes a random value of each type, and that shows one. See fixtures/program/Any.java. */

const words = (type) => `Any.words(new ${type}<String>())`;
const counts = (type) => `Any.counts(new ${type}<String, Integer>())`;
const oneOf = (type, names) => `new ${type}[] {${names.split(' ').map((name) => `${type}.${name}`)}}[Any.between(0, ${names.split(' ').length - 1})]`;

const numberFunctions = [['int', 'Int'], ['long', 'Long'], ['double', 'Double']].flatMap(([type, Name]) => [
  [`${Name}Stream`, `Arrays.stream(Any.${type}s())`],
  [`Optional${Name}`, `Arrays.stream(Any.${type}s()).max()`],
  [`${Name}SummaryStatistics`, `Arrays.stream(Any.${type}s()).summaryStatistics()`],
  [`${Name}Predicate`, 'x -> x > 0'],
  [`${Name}Consumer`, 'x -> Cases.note(x)'],
  [`${Name}Supplier`, '() -> 7'],
  [`${Name}UnaryOperator`, 'x -> x * 3'],
  [`${Name}BinaryOperator`, '(x, y) -> x - y'],
  [`${Name}Function<Integer>`, 'x -> (int) x'],
  [`${Name}Function<${Name}Stream>`, `x -> ${Name}Stream.of(x, 1)`],
  [`To${Name}Function<String>`, `s -> (${type}) s.hashCode() / 7`],
  [`Function<String, ${Name}Stream>`, `s -> ${Name}Stream.of(s.length(), 1)`],
  ...['Int', 'Long', 'Double'].map((To) => [`${Name}To${To}Function`, `x -> (${To.toLowerCase()}) x / 3`]),
]);

export const VALUES = {
  ...Object.fromEntries(numberFunctions),
  boolean: 'Any.flag()', byte: '(byte) Any.anInt()', short: '(short) Any.anInt()', char: 'Any.aChar()', int: 'Any.small()', long: 'Any.small()', float: 'Any.aFloat()', double: 'Any.aDouble()',
  Boolean: 'Any.flag()', Byte: '(byte) Any.anInt()', Short: '(short) Any.anInt()', Character: 'Any.aChar()', Integer: 'Any.anInt()', Long: 'Any.aLong()', Float: 'Any.aFloat()', Double: 'Any.aDouble()',
  Number: 'Any.flag() ? (Number) Any.aLong() : (Number) Any.aDouble()',
  Object: 'Any.object()', String: 'Any.text()', CharSequence: 'Any.flag() ? Any.text() : new StringBuilder(Any.text())',
  StringBuilder: 'new StringBuilder(Any.text())', StringBuffer: 'new StringBuffer(Any.text())', StringTokenizer: 'new StringTokenizer(Any.text(), Any.text(), Any.flag())', StringJoiner: 'new StringJoiner(",", "<", ">")',
  'boolean[]': 'new boolean[] {Any.flag(), Any.flag()}', 'short[]': 'new short[] {(short) Any.anInt(), 2}', 'float[]': 'new float[] {Any.aFloat(), Any.aFloat(), Any.aFloat()}',
  'byte[]': 'Any.bytes()', 'char[]': 'Any.text().toCharArray()', 'int[]': 'Any.ints()', 'long[]': 'Any.longs()', 'double[]': 'Any.doubles()', 'String[]': 'Any.strings()', 'CharSequence[]': 'Any.strings()', 'Object[]': 'new Object[] {Any.object(), Any.object()}',
  Pattern: 'Pattern.compile(Any.regex())', Matcher: 'Pattern.compile(Any.regex()).matcher(Any.text()); receiver.find()',
  MatchResult: 'Pattern.compile(Any.regex()).matcher(Any.text()); ((Matcher) receiver).find()', 'Function<MatchResult, String>': 'match -> match.group().length() + "$0"',
  Random: 'new Random(Any.aLong())', BitSet: 'new BitSet(); for (int i = 0; i < 5; i++) $.set(Any.between(0, 1) * 60 + Any.between(0, 8))',
  AtomicInteger: 'new AtomicInteger(Any.anInt())', AtomicLong: 'new AtomicLong(Any.aLong())', AtomicBoolean: 'new AtomicBoolean(Any.flag())', 'AtomicReference<Integer>': 'new AtomicReference<Integer>(Any.anInt())',
  BigDecimal: 'Any.bigDecimal()', BigInteger: 'Any.bigInteger()', RoundingMode: 'Any.rounding()', MathContext: 'new MathContext(Any.between(0, 9), Any.rounding())',
  Locale: oneOf('Locale', 'US ENGLISH ROOT'), NumberFormat: 'NumberFormat.getInstance()', DecimalFormat: 'new DecimalFormat("#,##0.0#")',
  'Iterable<String>': words('ArrayList'), 'Collection<String>': `Any.flag() ? ${words('ArrayList')} : ${words('HashSet')}`, 'List<String>': words('ArrayList'), 'Set<String>': words('HashSet'), 'Queue<String>': words('PriorityQueue'), 'Deque<String>': words('ArrayDeque'),
  'SortedSet<String>': words('TreeSet'), 'NavigableSet<String>': words('TreeSet'),
  ...Object.fromEntries(['ArrayList', 'Vector', 'Stack', 'LinkedList'].map((type) => [`${type}<String>`, words(type)])),
  'Iterator<String>': `${words('ArrayList')}.iterator()`, 'ListIterator<String>': `${words('ArrayList')}.listIterator(); receiver.next()`, 'Enumeration<String>': `${words('Vector')}.elements()`,
  'Map<String, Integer>': counts('HashMap'), 'SortedMap<String, Integer>': counts('TreeMap'), 'NavigableMap<String, Integer>': counts('TreeMap'),
  ...Object.fromEntries(['HashMap', 'LinkedHashMap', 'Hashtable'].map((type) => [`${type}<String, Integer>`, counts(type)])),
  'Map.Entry<String, Integer>': 'new AbstractMap.SimpleEntry<String, Integer>(Any.item(), Any.small())', Properties: 'new Properties(); receiver.setProperty("a", Any.text())',
  'Optional<String>': `${words('ArrayList')}.stream().findFirst()`, 'Stream<String>': `${words('ArrayList')}.stream()`,
  Runnable: '() -> Cases.note("ran")', 'Comparator<String>': 'Any.order()', 'Comparator<Integer>': '(x, y) -> y - x', 'Predicate<String>': 's -> s.length() == 1', 'Consumer<String>': 's -> Cases.note(s)', 'Supplier<String>': '() -> "made"',
  'UnaryOperator<String>': 's -> s + "!"', 'BinaryOperator<String>': '(x, y) -> x + y', 'BinaryOperator<Integer>': '(x, y) -> x + y', 'Function<String, Integer>': 's -> s.length()', 'Function<Integer, Integer>': 'n -> n * 2',
  'Function<String, Stream<Integer>>': 's -> s.chars().boxed()', 'Function<String, Optional<Integer>>': 's -> Optional.of(s.length())', 'BiConsumer<String, Integer>': '(k, v) -> Cases.note(k + v)',
  'BiFunction<String, Integer, Integer>': '(k, v) -> v == null ? 9 : v + 1', 'BiFunction<Integer, Integer, Integer>': '(x, y) -> x + y', 'BiFunction<Integer, String, Integer>': '(n, s) -> n + s.length()', 'IntFunction<String[]>': 'String[]::new',
  'Collector<String, ?, Integer>': 'Collectors.summingInt(s -> s.length())',
  Date: 'new Date(Any.millis())', Calendar: 'Any.calendar()', TimeZone: 'TimeZone.getTimeZone(Any.zone())', TimeUnit: oneOf('TimeUnit', 'NANOSECONDS MILLISECONDS MINUTES DAYS'),
  ChronoUnit: oneOf('ChronoUnit', 'MILLIS SECONDS HOURS DAYS WEEKS MONTHS YEARS'), TextStyle: oneOf('TextStyle', 'FULL SHORT'), DayOfWeek: 'DayOfWeek.of(Any.between(1, 7))', Month: 'Month.of(Any.between(1, 12))',
  ZoneId: 'ZoneId.of(Any.zone())', ZoneOffset: 'ZoneOffset.ofHours(Any.between(-9, 9))', Duration: 'Duration.ofMillis(Any.anInt())', Instant: 'Instant.ofEpochMilli(Any.millis())', ZonedDateTime: 'Any.zoned()', YearMonth: 'YearMonth.from(Any.zoned())',
  ...Object.fromEntries(['LocalDate', 'LocalTime', 'LocalDateTime', 'OffsetDateTime'].map((type) => [type, `Any.zoned().to${type}()`])),
  Temporal: 'Any.zoned()', TemporalAccessor: 'Any.zoned()', DateTimeFormatter: oneOf('DateTimeFormatter', 'ISO_LOCAL_DATE ISO_DATE BASIC_ISO_DATE ISO_LOCAL_TIME ISO_LOCAL_DATE_TIME ISO_OFFSET_DATE_TIME ISO_ZONED_DATE_TIME ISO_DATE_TIME ISO_INSTANT'),
  Charset: 'Charset.forName(Any.charset())', InputStream: 'new ByteArrayInputStream(Any.bytes())', ByteArrayOutputStream: 'new ByteArrayOutputStream(); receiver.write(Any.bytes())',
  Reader: 'new StringReader(Any.text())', BufferedReader: 'new BufferedReader(new StringReader(Any.text()))', Writer: 'new StringWriter()', Scanner: 'new Scanner(Any.number() + " " + Any.text())',
  URI: 'new URI(Any.uri())', URL: 'new URL("http://a.org" + Any.of("", ":80", "/p?q#f"))', MessageDigest: 'MessageDigest.getInstance(Any.of("MD5", "SHA-1", "SHA-256"))', 'Base64.Encoder': 'Any.flag() ? Base64.getEncoder() : Base64.getUrlEncoder()', 'Base64.Decoder': 'Base64.getDecoder()',
  Throwable: 'new IOException(Any.text(), new RuntimeException())',
};

/** Values that suit some members better: a pattern for the member, and code for its parameters by type or position. */
export const SPECIAL_VALUES: [RegExp, Record<string, string>][] = [
  [/^(Integer|Long|Math)\b.*\((int|long)/, { int: 'Any.anInt()', long: 'Any.aLong()' }],
  [/^(Integer|Long|Short|Byte|Double|Float|BigInteger)\b.*\(String/, { String: 'Any.number()', int: 'Any.between(8, 17)' }],
  [/^BigDecimal.*\(String/, { String: 'Cases.note(Any.decimal())' }],
  [/^(Integer|Long|BigInteger) .*toString\(.*int\)/, { 1: 'Any.between(0, 37)' }],
  [/^(BigDecimal .*(new|valueOf)\(|Atomic|Random .*(new|Seed)|Double|Float|TimeUnit|Duration .* of|NumberFormat .* format)/, { 0: '', int: 'Any.anInt()', long: 'Any.aLong() >> 24' }],
  [/^Character .*\(int/, { 0: 'Any.aChar()' }],
  [/^Character .*, int\)/, { 1: 'Any.between(1, 37)' }],
  [/^Boolean/, { String: 'Any.of("true", "TRUE", "yes", "")' }],
  [/^(String .*(split|matches|replaceAll|replaceFirst)|Pattern .*(compile|matches)|Scanner .*useDelimiter)\(String/, { 0: 'Any.regex()', String: 'Any.replacement()' }],
  [/^Pattern .*compile/, { int: 'Any.between(0, 127)' }],
  [/^Matcher/, { String: 'Any.replacement()' }],
  [/^Matcher .*(group|start|end)\(String/, { String: 'Any.of("n", "m")' }],
  [/^String .*[iI]ndexOf\(int/, { 0: 'Any.aChar()' }],
  [/^StringBu.*CodePoint/, { int: 'Any.aChar()' }],
  [/^(String .*(getBytes|new\(byte)|Charset|InputStreamReader|ByteArrayOutputStream|Scanner new\(Input)/, { String: 'Any.charset()' }],
  [/^URL(En|De)coder/, { 0: 'Any.text() + Any.of("", "%41+", "%C3%A9", "%4")', 1: '', String: 'Any.charset()' }],
  [/^UR[IL] /, { String: 'Any.uri()' }],
  [/^MessageDigest/, { String: 'Any.of("MD5", "SHA", "sha-512", "x")' }],
  [/^Base64/, { String: 'Any.marred(Base64.getEncoder().encodeToString(Any.bytes()))' }],
  [/^(NumberFormat|RoundingMode|DayOfWeek|Month) .*\(String/, { String: 'Any.of("1,234.5", "-7x", "UP", "MAY", "MONDAY")' }],
  [/^(TimeZone|ZoneId) .*\(String/, { String: 'Any.flag() ? Any.zone() : Any.of("PST", "EST", "Nowhere", "utc", "+02:00")' }],
  [/^ZoneOffset .*\(String/, { String: 'Any.of("Z", "+8", "-05:30", "+0100", "8")' }],
  [/^(Date|TimeZone|Calendar|Instant .* of|LocalDateTime .*ofEpoch)/, { long: 'Any.millis()' }],
  [/^(Calendar .*set|GregorianCalendar|LocalDate(Time)? .* of|YearMonth .* of|.* withYear)[^(]*\(int(, (int|Month), |, \w+\) *$|\))/, { 0: 'Any.between(1999, 2013)', int: 'Any.between(0, 13)' }],
  [/^Calendar .*((get|set|add)\(int(, int)?\))/, { 0: 'Any.between(2, 14)' }],
  [/^Calendar .*getActualMaximum/, { 0: 'Any.between(5, 6)' }],
  [/^Calendar .*(FirstDay|MinimalDays)/, { 0: 'Any.between(1, 7)' }],
  ...['Instant', 'LocalDate', 'LocalTime', 'LocalDateTime', 'YearMonth', 'ZonedDateTime', 'OffsetDateTime'].map((type): [RegExp, Record<string, string>] => [new RegExp(`^${type} .* parse\\(String\\)`), { 0: `Any.marred(${VALUES[type]}.toString())` }]),
  [/^(\w*(List|Set|Map|Queue|Deque)|Collection|Vector|Stack|Hashtable|Properties) /, { Object: 'Any.item()', String: 'Any.item()', Integer: 'Any.small()', float: '0.75f' }],
  [/^(Arrays|Collections) /, { String: 'Any.item()' }],
];

const shown = (type, code) => [new RegExp(`^(${type})$`), code];

/** How to print a value `$` whose own text would not do. An empty entry means that there is nothing to print. */
export const DISPLAYS = [
  shown('\\w+\\[\\]', 'Arrays.toString($)'),
  shown('(List)?Iterator<.*', 'Any.drain($)'),
  shown('Enumeration<.*', '($.hasMoreElements() ? "" + $.nextElement() : "")'),
  shown('Stream<.*', '$.limit(20).collect(Collectors.toList())'),
  shown('(Int|Long|Double)Stream', 'Arrays.toString($.toArray())'),
  shown('Comparator<String>', '($ == null ? "" : Any.sorted($))'),
  shown('Collector<String.*', `${words('ArrayList')}.stream().collect($)`),
  shown('Predicate<String>', '$.test(Any.item())'),
  shown('(Function|UnaryOperator)<String.*', '$.apply(Any.item())'),
  shown('(Buffered|String|InputStream)?Reader', 'Any.drain($)'),
  shown('\\w*InputStream', 'Arrays.toString($.readAllBytes())'),
  shown('Scanner', '($.hasNextLine() ? $.nextLine() : "")'),
  shown('StringTokenizer', '$.countTokens()'),
  shown('Matcher', '$.find()'),
  shown('Random', '$.nextInt()'),
  shown('MessageDigest', 'Arrays.toString($.digest())'),
  shown('Base64.Encoder', '$.encodeToString(Any.bytes())'),
  shown('(Gregorian)?Calendar', '$.getTimeInMillis()'),
  shown('Date', '$.getTime() + " " + $'),
  shown('TimeZone', '$.getID()'),
  shown('Class<.*', '($ == null ? "" : $.getName())'),
  shown('(Number|Decimal)Format', '$.format(Any.aDouble())'),
  shown('DateTimeFormatter', '$.format(Any.zoned())'),
  shown('Big(Decimal|Integer)|Local(Date|Time|DateTime)|Instant|Duration|YearMonth', '$ + " " + $.hashCode()'),
  shown('MatchResult|MathContext|TextStyle|Base64.Decoder|DecimalFormatSymbols|Runnable|Spliterator<.*|\\w*(Function|Predicate|Consumer|Supplier|Operator|Comparator)(<.*)?', ''),
];

/** Members whose results depend on the moment, the machine or the run, and those that `Scenarios` covers instead. */
export const UNTESTED = new RegExp([
  '^(Object|Class|System|Thread|ThreadLocalRandom|UUID|File\\w*|Path|Paths|Print\\w+|\\w*Log\\w*|Level|BasicConfigurator|Lists|Maps|Sets|(Simple)?DateFormat) ',
  ' (now|random|sleep|printStackTrace|getDefault|systemDefault|ofPattern|applyPattern|printf|formatted|getRawOffset|spliterator)\\(',
  '^String .* format\\(', '^(Random|Date|GregorianCalendar) new\\((TimeZone|Locale|, )*\\)', '^Calendar .*getInstance', 'shuffle\\(List<\\?>\\)', '^DecimalFormat new\\(String', ' parse\\(String, ',
  // Java shuffles these anew in each run.
  '^(Set|Map) static .* (of|ofEntries|copyOf)\\(',
  // The rows of the loggers and of exceptions are alike, and have constructors that Java lacks.
  '(Exception|Error) new',
].join('|'));
