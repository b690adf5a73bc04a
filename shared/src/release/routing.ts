export interface RouteMatch<Route> {
  route: Route;
  /** Still percent-encoded. The rest of a path that ends in `*` is under `*`. */
  params: Record<string, string>;
}

const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean);

function paramsOf(pattern: string, pathname: string): Record<string, string> | null {
  const wanted = segmentsOf(pattern);
  const given = segmentsOf(pathname);
  const params: Record<string, string> = {};
  for (const [index, segment] of wanted.entries()) {
    const value = given[index];
    if (segment === '*') return { ...params, '*': given.slice(index).join('/') };
    if (value === undefined) return null;
    if (segment.startsWith(':')) params[segment.slice(1)] = value;
    else if (segment !== value) return null;
  }
  return wanted.length === given.length ? params : null;
}

/** Sorts as text: a fixed segment before a parameter, and a parameter before `*`. */
function vagueness(pattern: string): string {
  return segmentsOf(pattern)
    .map((segment) => (segment === '*' ? 2 : segment.startsWith(':') ? 1 : 0))
    .join('');
}

/** The most specific declaration for a path. The gateway and the shell must agree on this. */
export function findRoute<Route extends { path: string }>(
  routes: readonly Route[],
  pathname: string,
): RouteMatch<Route> | undefined {
  return routes
    .flatMap((route) => {
      const params = paramsOf(route.path, pathname);
      return params ? [{ route, params }] : [];
    })
    .sort((a, b) => (vagueness(a.route.path) < vagueness(b.route.path) ? -1 : 1))[0];
}

export function documentTitle(title: string): string {
  return `${title} | 워케이션`;
}

export function isConsolePath(path: string): boolean {
  return segmentsOf(path)[0] === 'console';
}

/** The text at a declaration's dotted field, such as `files.0.srcSet`, of a reply. */
export function textAt(reply: unknown, dottedField: string | undefined): string | undefined {
  const value = dottedField
    ?.split('.')
    .reduce((parent, key) => (parent as Record<string, unknown> | undefined)?.[key], reply);
  return typeof value === 'string' ? value : undefined;
}

/** An operation's name as a pattern for `findRoute`: `GET /api/qna/{id}` is `/GET/api/qna/:id`. */
export function operationPattern(name: string): string {
  return `/${name.replace(' ', '').replace(/{(\w+)}/g, ':$1')}`;
}
