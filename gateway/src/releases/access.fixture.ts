import { randomUUID } from 'node:crypto';
import { issueTicket } from './health/tickets';
import { archiveOf, releaseClient, sampleBuild } from './releases.fixture';

const newName = () => `mf-${randomUUID()}`;
const siteOf = ({ url, services }) => releaseClient(url, services.settings.RELEASE_TOKEN);

/** A new remote with version 1 live, and 2 published or, with `live: 2`, promoted over it. */
const withVersions =
  (body, live = 1) =>
  async ({ server }) => {
    const name = newName();
    await siteOf(server).release(name, '1');
    await siteOf(server)[live === 2 ? 'release' : 'publish'](name, '2');
    return { params: { name }, body };
  };

/** The team releases a third version after the operator's screen was drawn. */
async function releaseAnother({ server, operator }, { params: { name } }) {
  const { deployables } = await operator.ok('GET /api/console/releases');
  await siteOf(server).release(name, '3');
  return deployables.find((one) => one.name === name).revision;
}

const onSeen = { stale: releaseAnother, versionField: 'seen' };

const steering = (prefix, allow) => ({
  [`GET ${prefix}`]: { allow },
  [`POST ${prefix}/{name}/promote`]: { allow, arrange: withVersions({ version: '2' }), ...onSeen },
  [`POST ${prefix}/{name}/canary`]: {
    allow,
    arrange: withVersions({ version: '2', percent: 5 }),
    ...onSeen,
  },
  [`POST ${prefix}/{name}/rollback`]: {
    allow,
    arrange: withVersions({ from: '2' }, 2),
    stale: async (cast, request) => void (await releaseAnother(cast, request)),
  },
  [`POST ${prefix}/{name}/retire`]: { allow, arrange: withVersions({}), ...onSeen },
  [`POST ${prefix}/{name}/preview`]: {
    allow,
    arrange: withVersions({ version: '2', path: '/' }),
    repeats: 'Signs another link, which is a secret and so is not stored',
    stale: 'Changes no release',
  },
});

const allow = ['token'];

export default {
  ...steering('/api/console/releases', ['operator']),
  ...steering('/api/releases', allow),
  'POST /api/releases/errors': {
    allow: 'anyone',
    repeats: 'Counts each report, and a browser sends none again',
    async arrange({ server }) {
      const remote = newName();
      await siteOf(server).publish(remote, '1');
      return { body: { remote, version: '1', kind: 'load', message: 'timeout' } };
    },
  },
  'POST /api/releases/uses': {
    allow: 'anyone',
    repeats: 'Counts each page load, and a browser sends none again',
    async arrange({ server }) {
      const id = { name: newName(), version: '1' };
      await siteOf(server).publish(id.name, id.version);
      return {
        body: { remote: id.name, version: '1', ticket: issueTicket(server.services, id, '') },
      };
    },
  },
  'POST /api/releases/{name}/local': {
    allow,
    arrange: () => ({ params: { name: newName() }, body: { origin: 'http://127.0.0.1:4000' } }),
  },
  'PUT /api/releases/{name}/versions/{version}': {
    allow,
    repeats: 'The version is its own key: a second upload is refused and stores nothing',
    arrange() {
      const name = newName();
      const rawBody = { type: 'application/gzip', content: archiveOf(sampleBuild(name)) };
      return { params: { name, version: '1' }, rawBody };
    },
  },
  'POST /api/releases/check': {
    allow,
    arrange: () => ({ body: { manifest: JSON.parse(sampleBuild(newName())['release.json']) } }),
  },
  'GET /api/releases/needs': { allow },
  'POST /api/releases/prune': { allow, arrange: () => ({ body: { name: newName(), days: 1 } }) },
  'PUT /api/releases/{name}/token': {
    allow,
    repeats: 'Replaces a token that was never seen, and whose text is not stored',
    arrange: () => ({ params: { name: newName() } }),
  },
  'DELETE /api/releases/{name}/token': {
    allow,
    repeats: 'Says that there is no token, so that a mistyped name is not taken for a revocation',
    async arrange({ server }) {
      const request = { params: { name: newName() } };
      await siteOf(server).ok('PUT /api/releases/{name}/token', request);
      return request;
    },
  },
};
