/** Something that search can find. */
export interface Entry {
  title: string;
  /** Its module, or the pages above it. */
  place: string;
  /** From the site's root. */
  url: string;
  /** What code calls it. */
  names: string[];
  text?: string;
  /** Up to 1. It decides between equally good matches. */
  weight: number;
}

/** The entries that match, the best first. A query is a name as any code spells it, or words; no sign in it is syntax. */
export function search(entries: Entry[], query: string): Entry[] {
  const words = wordsOf(query);
  const { name, api } = nameIn(query);
  const rank = (wanted: string): Entry[] =>
    entries
      .map((entry) => {
        const score = Math.max(wordScore(entry, words), ...entry.names.map((own) => nameScore(own, wanted)));
        return { entry, score: score * (entry.weight + (entry.place === `dualmr/${api}` ? 0.2 : 0)) };
      })
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ entry }) => entry);
  const found = rank(name);
  // What stands before the dot may be a variable, or a class that Java nests this one in.
  return found.some((entry) => entry.names.some((own) => nameScore(own, name)))
    ? found
    : rank(name.replace(/.*\./, ''));
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** `org.apache.hadoop.mapred.JobConf#get(String)` is `jobconf.get`, in the API `mapred`. */
function nameIn(query: string): { name: string; api?: string } {
  const dotted = query
    .trim()
    .replace(/^(?:import\s+|-D\s*)|[(<=;].*/g, '')
    .replace(/::|[#$]/g, '.');
  const [, javaPackage = '', name = dotted] = /^((?:[a-z][\w/]*\.)+)([A-Z].*)/.exec(dotted) ?? [];
  return { name: name.toLowerCase(), api: /\b(mapred|mapreduce)\b/.exec(javaPackage)?.[1] };
}

function nameScore(own: string, wanted: string): number {
  const name = own.toLowerCase();
  if (!wanted || !name.includes(wanted)) return 0;
  if (name === wanted) return 100;
  if (name.endsWith(`.${wanted}`)) return 55;
  // A class's members would crowd out all else that has its name.
  if (!wanted.includes('.') && /^[A-Z]/.test(own) && !name.includes(wanted, name.lastIndexOf('.') + 1)) return 0;
  return 20 + (20 * wanted.length) / name.length;
}

function wordScore({ title, text }: Entry, words: string[]): number {
  if (words.length === 0) return 0;
  const heading = title.toLowerCase();
  if (text === undefined) return words.length > 1 && words.every((word) => heading.includes(word)) ? 8 : 0;
  const all = `${heading} ${text.toLowerCase()}`;
  if (!words.every((word) => all.includes(word))) return 0;
  const phrase = new RegExp(`(?<![a-z])${words.join('[^a-z0-9]+')}`, 'g');
  const mentions = all.match(phrase)?.length ?? 0;
  if (heading.match(phrase)) return 45 + (25 * words.join(' ').length) / heading.length;
  return mentions > 0 ? 25 + Math.min(mentions, 10) : 10;
}
