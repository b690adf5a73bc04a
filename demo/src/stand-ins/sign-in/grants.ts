import { createHash, randomUUID } from 'node:crypto';
import { STAND_IN_CLIENT } from '@workation/api/auth';
import { seal, unseal } from '@workation/api/platform';
import type { FastifyRequest } from 'fastify';

/** What the visitor chose on the consent page. `spent` and `outage` fail at the token step. */
export type Choice = 'agree' | 'no-email' | 'spent' | 'outage';

export type Fields = Record<string, string | undefined>;

export interface Grant {
  choice: Choice;
  /** The authorize request's query. */
  asked: Fields;
}

/** One provider's memory. Codes and tokens carry their own content, so any process can read them. */
export interface Grants {
  issueCode(grant: Grant): string;
  /** The code's grant, once, and only for the redirect URI and PKCE verifier that it was made for. */
  redeem(form: Fields): Grant | null;
  issueToken(choice: Choice): string;
  readToken(token: string | undefined): Choice | null;
}

/** The text fields of a query or form. */
export function fieldsOf(source: unknown): Fields {
  return Object.fromEntries(
    Object.entries(source ?? {}).filter(([, value]) => typeof value === 'string'),
  );
}

export function bearerOf(request: FastifyRequest): string | undefined {
  return request.headers.authorization?.match(/^Bearer (.+)$/)?.[1];
}

export function isOurClient(form: Fields): boolean {
  return form.client_id === STAND_IN_CLIENT.id && form.client_secret === STAND_IN_CLIENT.secret;
}

export function createGrants(key: Buffer): Grants {
  const spentCodes = new Set<string>();
  const write = (content: object): string => seal(key, JSON.stringify(content));
  function read<Content>(sealed = ''): Partial<Content> {
    try {
      return JSON.parse(unseal(key, sealed)) as Content;
    } catch {
      return {};
    }
  }

  return {
    issueCode: (grant) => write({ id: randomUUID(), grant }),
    redeem({ grant_type, code, redirect_uri, code_verifier = '' }) {
      const { id, grant } = read<{ id: string; grant: Grant }>(code);
      if (grant_type !== 'authorization_code' || !id || !grant || spentCodes.has(id)) return null;
      spentCodes.add(id);
      const proof = createHash('sha256').update(code_verifier).digest('base64url');
      const { code_challenge = proof } = grant.asked;
      const matches = redirect_uri === grant.asked.redirect_uri && code_challenge === proof;
      return matches && grant.choice !== 'spent' ? grant : null;
    },
    // Real tokens hold characters that a careless form encoding would lose.
    issueToken: (choice) => `+/${write({ choice })}=`,
    readToken: (token) => read<{ choice: Choice }>(token?.match(/^\+\/(.+)=$/)?.[1]).choice ?? null,
  };
}
