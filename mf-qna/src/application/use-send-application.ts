import { api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import type { ApplicationKind } from '@workation/shared/rules/support';

export const BLANK_APPLICATION = {
  company: '',
  contactName: '',
  email: '',
  phone: '',
  region: '',
  teamSize: '',
  message: '',
  privacy: false,
};

type ApplicationValues = typeof BLANK_APPLICATION;

/** `20`, `２０` and `20명` are the same team; anything else is NaN. */
export function readTeamSize(typed: string): number | undefined {
  const text = typed.normalize('NFKC').replace(/[\s,]|명\s*$/g, '');
  if (!text) return undefined;
  return /^\d+$/.test(text) ? Number(text) : NaN;
}

export function useSendApplication(
  kind: ApplicationKind,
  draft: string,
): Action<ApplicationValues> {
  return useAction({
    draft,
    send(values, { headers }) {
      const body = { ...values, teamSize: readTeamSize(values.teamSize), privacy: true } as const;
      return kind === 'PARTNER'
        ? api('POST /api/partner', { body, headers })
        : api('POST /api/business', { body, headers });
    },
  });
}
