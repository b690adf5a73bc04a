import { z } from 'zod';
import { type Adapter, assertUnlinked, getWithToken, postForm } from './provider';

const profileReply = z.object({
  resultcode: z.literal('00'),
  response: z.object({
    id: z.string().min(1),
    name: z.string().optional(),
    nickname: z.string().optional(),
    email: z.string().optional(),
    profile_image: z.string().optional(),
  }),
});

export const naver: Adapter = {
  provider: 'NAVER',
  failure: 'AUTH-3003',
  pictureHost: 'https://*.pstatic.net',
  usesPkce: false,
  usesIdToken: false,
  repeatsStateForToken: true,
  authorizeParams: {},

  metadata: ({ authUrl, browserUrl }) => ({
    issuer: authUrl,
    authorization_endpoint: `${browserUrl}/oauth2.0/authorize`,
    token_endpoint: `${authUrl}/oauth2.0/token`,
  }),

  async identify({ apiUrl }, tokens) {
    const response = await getWithToken(`${apiUrl}/v1/nid/me`, tokens);
    const { id, name, nickname, email, profile_image } = profileReply.parse(
      await response.json(),
    ).response;
    // Naver's e-mail is a contact address that its user may change freely.
    return {
      subject: id,
      name: name ?? nickname,
      email,
      isEmailVerified: false,
      picture: profile_image,
    };
  },

  async unlink({ authUrl, clientId, clientSecret }, { token }) {
    const fields = {
      client_id: clientId,
      client_secret: clientSecret,
      token,
      token_type_hint: 'refresh_token',
    };
    // Naver answers 200 for a link that is already gone.
    await assertUnlinked(await postForm(`${authUrl}/oauth2.0/revoke`, fields));
  },
};
