import { CLASSES } from './classes.js';
import { MEMBERS, SAME } from './members.js';
import { type Api, otherApi, type Pair } from './pair.js';

/** Whether a class of an API has a member, its own or inherited. */
export type HasMember = (api: Api, cls: string, member: string) => boolean;

export function memberOf(name: string | null): string | undefined {
  return name?.split('.')[1];
}

/**
 * The rows for any member of a class. One that the map does not list is looked for in the class's counterparts: under
 * its own name, or under the name that the map gives it in another class, as `close` is `cleanup` in every mapper.
 */
export function memberPairs(api: Api, cls: string, member: string, has: HasMember): Pair[] {
  const listed = MEMBERS.filter((pair) => pair[api] === `${cls}.${member}`);
  if (listed.length > 0 || !has(api, cls, member)) return listed;
  const other = otherApi(api);
  const namesakes = MEMBERS.filter((pair) => memberOf(pair[api]) === member);
  return CLASSES.filter((pair) => pair[api] === cls).flatMap((classes) => {
    const otherClass = classes[other];
    const counterpart = [member, ...namesakes.flatMap((pair) => memberOf(pair[other]) ?? [])].find(
      (name) => otherClass && has(other, otherClass, name),
    );
    if (!counterpart) return [];
    const model = namesakes.find((pair) => memberOf(pair[other]) === counterpart);
    const names = { [api]: `${cls}.${member}`, [other]: `${otherClass}.${counterpart}` };
    return { ...classes, differs: SAME, ...model, ...names };
  });
}
