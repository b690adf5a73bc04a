import type { Services } from './services';

/** Each area adds the questions that it asks of later ones, by module augmentation in its `hooks.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Hooks {}

/** The function with which a later area answers. */
export function hook<Name extends keyof Hooks>({ areas }: Services, name: Name): Hooks[Name] {
  const answer = areas.find(({ hooks }) => hooks?.[name])?.hooks?.[name];
  if (!answer) throw new Error(`No area answers the hook "${name}"`);
  return answer as Hooks[Name];
}
