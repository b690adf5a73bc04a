import { ApiError } from '../client/api-error';
import { encodeBody, encodePath, toPairs } from '../client/encode';
import type { ApiName, Reply, RequestArguments, RequestParts } from '../client/types';
import type { ScenarioDeclaration } from '../release/manifest';
import type { Day } from '../rules/dates';
import type { Backstage, Opening, RunnableScenario, Who } from './protocol';

export type Api = <Name extends ApiName>(
  name: Name,
  ...request: RequestArguments<Name>
) => Promise<Reply<Name>>;

/** The demo site as a scenario sees it: the real API, as anyone, at any time. */
export interface Stage extends Opening, Omit<Backstage, 'request'> {
  /** The API as the scenario's own member. */
  member: Api;
  as(who: Who, headers?: Record<string, string>): Api;
  /** The same stage, whose calls the server handles as if it were then, in Seoul. */
  at(day: Day, time?: string): Stage;
}

export interface Scenario extends ScenarioDeclaration {
  role?: 'anonymous' | 'member' | 'host' | 'operator' | 'officer' | 'staff';
  /** Makes the data, counting from `stage.today`, and gives the path that shows it. */
  prepare(stage: Stage): Promise<string>;
}

export function createStage(backstage: Backstage, opening: Opening, at?: string): Stage {
  const as: Stage['as'] =
    (who, extraHeaders) =>
    async (name, ...[given]) => {
      const request = (given ?? {}) as RequestParts;
      const encoded = encodeBody(request);
      const content = new Response(encoded);
      const type =
        typeof encoded === 'string' ? 'application/json' : content.headers.get('Content-Type');
      const { status, text } = await backstage.request({
        ...{ who, at, method: name.slice(0, name.indexOf(' ')), path: encodePath(name, request) },
        headers: Object.fromEntries(
          toPairs({ ...extraHeaders, ...request.headers, 'content-type': type ?? undefined }),
        ),
        body: encoded ? new Uint8Array(await content.arrayBuffer()) : undefined,
      });
      if (status !== 200)
        throw new ApiError(status, `from ${name.replace(/{(\w+)}/g, ':$1')}: ${text}`);
      return JSON.parse(text) as never;
    };
  return {
    ...backstage,
    ...opening,
    as,
    member: as(opening.memberId),
    at: (day, time = '09:00') => createStage(backstage, opening, `${day}T${time}:00+09:00`),
  };
}

/** The default export of a remote's `scenarios.ts`. One must be called `typical`. */
export function defineScenarios(
  scenarios: [Scenario & { name: 'typical' }, ...Scenario[]],
): (ScenarioDeclaration & RunnableScenario)[] {
  return scenarios.map(({ prepare, ...declaration }) => ({
    ...declaration,
    run: (backstage, opening) => prepare(createStage(backstage, opening)),
  }));
}
