import { z } from 'zod';
import { type Adapter, assertUnlinked, postForm } from './provider';

const idToken = z.object({
  sub: z.string(),
  name: z.string().optional(),
  email: z.string().optional(),
  email_verified: z.boolean().default(false),
  picture: z.string().optional(),
});

export const google: Adapter = {
  provider: 'GOOGLE',
  failure: 'AUTH-3002',
  pictureHost: 'https://*.googleusercontent.com',
  usesPkce: true,
  usesIdToken: true,
  repeatsStateForToken: false,
  // Offline access brings a refresh token, the only kind that can still be revoked at withdrawal.
  authorizeParams: { scope: 'openid email profile', access_type: 'offline' },

  metadata: ({ authUrl, apiUrl, browserUrl }) => ({
    issuer: authUrl,
    authorization_endpoint: `${browserUrl}/o/oauth2/v2/auth`,
    token_endpoint: `${apiUrl}/token`,
  }),

  async identify(_connection, tokens) {
    const {
      sub,
      name,
      email,
      email_verified: isEmailVerified,
      picture,
    } = idToken.parse(tokens.claims());
    return {
      subject: sub,
      name,
      email: isEmailVerified ? email : undefined,
      isEmailVerified,
      picture,
    };
  },

  async unlink(connection, { token }) {
    await assertUnlinked(await postForm(`${connection.apiUrl}/revoke`, { token }), 'invalid_token');
  },
};
