import type { Services } from './services';

/** Each area adds the questions that it asks of later ones, by module augmentation in its `hooks.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Hooks {}

/** For a question that the asker can do without. */
export function optionalHook<Name extends keyof Hooks>(
  { areas }: Services,
  name: Name,
): Hooks[Name] | undefined {
  return areas.find(({ hooks }) => hooks?.[name])?.hooks?.[name] as Hooks[Name] | undefined;
}

/** The function with which a later area answers. */
export function hook<Name extends keyof Hooks>(services: Services, name: Name): Hooks[Name] {
  const answer = optionalHook(services, name);
  if (!answer) throw new Error(`No area answers the hook "${name}"`);
  return answer;
}
