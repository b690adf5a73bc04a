import { createHmac, randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Services } from '../../platform';
import { solapiSettings } from './solapi-settings';
import { type TemplateName, fillTemplate } from './templates';

const SALT_BYTES = 16;
const LISTED = 100;
/** A proxy gave up waiting, and Solapi may have gone on. */
const GATEWAY_ERRORS = [502, 504];

const sent = z.object({
  failedMessageList: z.array(z.object({ statusCode: z.string() })).default([]),
});
const listed = z.object({
  messageList: z.record(
    z.string(),
    z.object({
      statusCode: z.string(),
      customFields: z.record(z.string(), z.unknown()).nullish(),
    }),
  ),
});

export interface Outgoing {
  id: string;
  recipient: string;
  template: TemplateName;
  variables: Record<string, string>;
}

/** Solapi turned the whole request down, so it has sent nothing. */
export class NotTaken extends Error {}

/** Solapi's own SDK has a fixed address and no time-out, and repeats a POST by itself. */
async function callSolapi({ settings }: Services, path: string, body?: object): Promise<unknown> {
  const solapi = solapiSettings(settings);
  if (!solapi) throw new NotTaken('Solapi is not configured');
  // Solapi compares this with its own clock, which a demo does not move.
  const date = new Date().toISOString();
  const salt = randomBytes(SALT_BYTES).toString('hex');
  const signature = createHmac('sha256', solapi.apiSecret)
    .update(date + salt)
    .digest('hex');
  const response = await fetch(solapi.apiUrl + path, {
    method: body ? 'POST' : 'GET',
    headers: {
      Authorization: `HMAC-SHA256 apiKey=${solapi.apiKey}, date=${date}, salt=${salt}, signature=${signature}`,
      ...(body && { 'Content-Type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(settings.SOLAPI_TIMEOUT_MS),
  });
  if (response.ok) return response.json();

  const { errorCode = '' } = Object(await response.json().catch(() => null)) as {
    errorCode?: string;
  };
  const Failure = GATEWAY_ERRORS.includes(response.status) ? Error : NotTaken;
  throw new Failure(`Solapi answered ${response.status} ${errorCode}`);
}

/**
 * Sends as 알림톡, for which Solapi itself falls back to a text, or else as a text. Gives Solapi's
 * code if it will take neither: a 2xx can hold only failures.
 */
export async function sendBySolapi(services: Services, message: Outgoing): Promise<string | null> {
  const { id, recipient, template, variables } = message;
  const { sender, pfId, templateIds } = solapiSettings(services.settings) ?? {};

  async function send(content: object): Promise<string | null> {
    const reply = await callSolapi(services, '/messages/v4/send-many/detail', {
      messages: [{ to: recipient, from: sender, customFields: { id }, ...content }],
      showMessageList: true,
    });
    return sent.parse(reply).failedMessageList[0]?.statusCode ?? null;
  }

  const templateId = templateIds?.[template];
  if (pfId && templateId) {
    const marked = Object.entries(variables).map(([name, value]) => [`#{${name}}`, value]);
    const kakaoOptions = {
      pfId,
      templateId,
      variables: Object.fromEntries(marked),
      disableSms: false,
    };
    const code = await send({ kakaoOptions });
    if (!code) return null;
    services.log.warn({ template, code }, 'Solapi refused an 알림톡, which goes as a text');
  }
  return send({ text: fillTemplate(template, variables) });
}

/** The status code of each send of this message that Solapi has. */
export async function lookUpAtSolapi(services: Services, message: Outgoing): Promise<string[]> {
  const reply = await callSolapi(
    services,
    `/messages/v4/list?to=${message.recipient}&limit=${LISTED}`,
  );
  return Object.values(listed.parse(reply).messageList)
    .filter(({ customFields }) => customFields?.id === message.id)
    .map(({ statusCode }) => statusCode);
}
