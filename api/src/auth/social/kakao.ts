import { z } from 'zod';
import { type Adapter, assertUnlinked, getWithToken, postForm } from './provider';

const profileReply = z.object({
  id: z.string().regex(/^\d+$/),
  kakao_account: z
    .object({
      profile: z.object({ nickname: z.string(), profile_image_url: z.string() }).partial(),
      email: z.string(),
      is_email_valid: z.boolean(),
      is_email_verified: z.boolean(),
    })
    .partial()
    .optional(),
});

const NOT_LINKED = -101;

const refreshReply = z.object({ access_token: z.string() });

/** The id is a 64-bit number, which `JSON.parse` would round into somebody else's. */
function parseKeepingId(json: string): unknown {
  return JSON.parse(json.replace(/("id"\s*:\s*)(\d+)/g, '$1"$2"'));
}

export const kakao: Adapter = {
  provider: 'KAKAO',
  failure: 'AUTH-3001',
  pictureHost: 'https://*.kakaocdn.net',
  usesPkce: true,
  usesIdToken: false,
  repeatsStateForToken: false,
  authorizeParams: {},

  metadata: ({ authUrl, browserUrl }) => ({
    issuer: authUrl,
    authorization_endpoint: `${browserUrl}/oauth/authorize`,
    token_endpoint: `${authUrl}/oauth/token`,
  }),

  async identify({ apiUrl }, tokens) {
    const response = await getWithToken(`${apiUrl}/v2/user/me`, tokens);
    const { id, kakao_account: account } = profileReply.parse(
      parseKeepingId(await response.text()),
    );
    const isEmailVerified = Boolean(account?.is_email_valid && account.is_email_verified);
    return {
      subject: id,
      name: account?.profile?.nickname,
      email: isEmailVerified ? account?.email : undefined,
      isEmailVerified,
      picture: account?.profile?.profile_image_url?.replace(/^http:/, 'https:'),
    };
  },

  async unlink(connection, { subject, token }) {
    const { authUrl, apiUrl, clientId, clientSecret, adminKey } = connection;
    const unlinkUrl = `${apiUrl}/v1/user/unlink`;
    if (adminKey) {
      const target = { target_id_type: 'user_id', target_id: subject };
      return assertUnlinked(await postForm(unlinkUrl, target, `KakaoAK ${adminKey}`), NOT_LINKED);
    }
    const refreshed = await postForm(`${authUrl}/oauth/token`, {
      grant_type: 'refresh_token',
      refresh_token: token,
      client_id: clientId,
      client_secret: clientSecret,
    });
    if (!refreshed.ok) return assertUnlinked(refreshed, 'invalid_grant');
    const { access_token } = refreshReply.parse(await refreshed.json());
    await assertUnlinked(await postForm(unlinkUrl, {}, `Bearer ${access_token}`), NOT_LINKED);
  },
};
