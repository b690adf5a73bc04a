import { type Settings, SetupError } from '../../platform';
import { TEMPLATES, type TemplateName } from './templates';

export const SOLAPI_STAND_IN_PATH = '/demo/solapi';

export interface SolapiAccount {
  apiKey: string;
  apiSecret: string;
  sender: string;
  pfId: string | undefined;
  templateIds: Partial<Record<TemplateName, string>>;
}

/** A code goes as a text, since it has to prove the number and not a KakaoTalk account. */
const KAKAO_TEMPLATES = Object.keys(TEMPLATES).filter((name) => name !== 'code');

export const SOLAPI_STAND_IN: SolapiAccount = {
  apiKey: 'demo-key',
  apiSecret: 'demo-secret',
  sender: '020000000',
  pfId: 'demo-channel',
  templateIds: Object.fromEntries(KAKAO_TEMPLATES.map((name) => [name, `demo-${name}`])),
};

/** The configured account, else the stand-in in demo mode, else null: no phone messages. */
export function solapiSettings(settings: Settings): (SolapiAccount & { apiUrl: string }) | null {
  const { SOLAPI_API_KEY: apiKey, SOLAPI_API_SECRET: apiSecret, SOLAPI_SENDER: sender } = settings;
  if (apiKey && apiSecret && sender) {
    const {
      SOLAPI_PF_ID: pfId,
      SOLAPI_TEMPLATE_IDS: templateIds,
      SOLAPI_API_URL: apiUrl,
    } = settings;
    return { apiKey, apiSecret, sender, pfId, templateIds, apiUrl };
  }
  if (settings.WORKATION_MODE !== 'demo') return null;
  return { ...SOLAPI_STAND_IN, apiUrl: `http://127.0.0.1:${settings.PORT}${SOLAPI_STAND_IN_PATH}` };
}

/** A slip in either would otherwise turn 알림톡 into dearer texts without a word. */
export function checkTemplateIds({ SOLAPI_TEMPLATE_IDS, SOLAPI_PF_ID }: Settings): void {
  const names = Object.keys(SOLAPI_TEMPLATE_IDS);
  const unknown = names.find((name) => !KAKAO_TEMPLATES.includes(name));
  if (unknown) {
    throw new SetupError(
      `SOLAPI_TEMPLATE_IDS names "${unknown}": use only ${KAKAO_TEMPLATES.join(', ')}.`,
    );
  }
  if (names.length > 0 && !SOLAPI_PF_ID) {
    throw new SetupError('Set SOLAPI_PF_ID, which SOLAPI_TEMPLATE_IDS needs.');
  }
}
