import * as v from 'valibot';

export const LANGUAGES = ['typescript', 'java'] as const;
export type Language = (typeof LANGUAGES)[number];

export const APIS = ['old', 'new'] as const;
export type Api = (typeof APIS)[number];

/** The most characters that an input or a program may have. */
export const MAX_LENGTH = 100_000;

/** An editor holds its lines with LF between them, so a lesson does too, or it would count as edited when opened. */
const text = (limit: number) =>
  v.pipe(
    v.string('must be text'),
    v.transform((value) => value.replace(/\r\n?/g, '\n')),
    v.maxLength(limit, `is longer than ${limit.toLocaleString('en')} characters`),
  );

/** An object whose fields are all known, so that a misspelt one is not passed over. */
export const fields = <T extends v.ObjectEntries>(
  entries: T,
): v.StrictObjectSchema<T, v.ErrorMessage<v.StrictObjectIssue>> =>
  v.strictObject(entries, ({ expected }) =>
    expected === 'never' ? 'is not a known field' : expected === 'Object' ? 'must be an object' : 'is missing',
  );

const Programs = fields({
  old: v.optional(text(MAX_LENGTH), ''),
  new: v.optional(text(MAX_LENGTH), ''),
  solution: v.optional(text(MAX_LENGTH)),
});

const Setting = v.pipe(v.union([v.string(), v.number(), v.boolean()], 'must be text or a number'), v.transform(String));

/** What a lesson says, and how it opens. An entry of `lessons.json` has these, and so does a hand-out. */
export const DESCRIPTION = {
  title: v.optional(text(200), ''),
  idea: v.optional(text(10_000), ''),
  try: v.optional(text(10_000), ''),
  guide: v.optional(v.pipe(v.string(), v.regex(/^[\w-]+$/, 'must name a page of the guide'))),
  stage: v.optional(
    v.picklist(
      ['Splits', 'Map', 'Partition', 'Spill', 'Combine', 'Reduce', 'Output', 'Callbacks', 'Timeline'],
      ({ expected }) => `must be one of ${expected}`,
    ),
    'Output',
  ),
  /** Each editor opens at the first of these texts that it holds. */
  focus: v.optional(v.array(text(200), 'must be a list'), []),
  settings: v.optional(v.record(v.string(), Setting, 'must be an object'), {}),
};

/** What a lesson runs. */
export const MATERIAL = {
  code: v.pipe(
    fields({ typescript: v.optional(Programs), java: v.optional(Programs) }),
    v.check((code) => Object.values(code).some((each) => each?.old || each?.new), 'holds no job'),
  ),
  input: v.optional(text(MAX_LENGTH), ''),
  /** What the new job must write and print. It makes the lesson an exercise. */
  expected: v.optional(
    fields({
      files: v.record(v.string(), text(10 * MAX_LENGTH), 'must be an object'),
      printed: v.optional(text(MAX_LENGTH)),
    }),
  ),
};

const Content = fields({ ...DESCRIPTION, ...MATERIAL });

export type LessonContent = v.InferOutput<typeof Content>;
export type Settings = LessonContent['settings'];
export type Expected = NonNullable<LessonContent['expected']>;

export interface Lesson extends LessonContent {
  id: string;
  /** The language of a lesson that came as a link or a file. Such a lesson runs only on a click. */
  handedOutIn?: Language;
}

/** The lessons that a page offers. Edits are kept under its name. */
export interface Course {
  name: string;
  lessons: Lesson[];
  /** Why there are none. */
  problem?: string;
}

export function languagesOf({ code }: LessonContent): Language[] {
  return LANGUAGES.filter((language) => code[language]);
}

/** Checks data against a schema. The error names the first field that is wrong. */
export function checked<T extends v.GenericSchema>(schema: T, data: unknown): v.InferOutput<T> {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  throw new Error(`${v.getDotPath(issues[0])?.slice(0, 100) ?? 'it'} ${issues[0].message}`);
}

export function contentOf(data: unknown): LessonContent {
  return checked(Content, data);
}
