import { useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import { useDraft } from '@workation/shared/forms/use-draft';
import { MAX_GUEST_NOTE_LENGTH } from '@workation/shared/rules/booking-limits';
import { formatPhone, isMobile, mobileProblem } from '@workation/shared/rules/phone';
import { cleanText } from '@workation/shared/rules/text';
import { useState } from 'react';

export type ContactValues = Record<'phone' | 'arrivalTime' | 'note', string>;

export interface ContactForm {
  values: ContactValues;
  /** Without the empty ones, so that the request is then just the specified one. */
  given: Partial<ContactValues>;
  problems: Record<'phone' | 'note', string | null>;
  change(changed: Partial<ContactValues>): void;
  forget(): void;
}

/** What is typed outlasts a reload and a detour to other dates, and wins over the profile's number. */
export function useContact(packageId: number): ContactForm {
  const draft = useDraft<Partial<ContactValues>>(`mf-packages:contact-${packageId}`);
  const [typed, setTyped] = useState(draft.restored ?? {});
  const profile = useQuery({
    queryKey: ['profile'],
    queryFn: () => api('GET /api/member/profile'),
  });
  const own = profile.data?.phoneNum ?? '';
  const values = {
    phone: isMobile(own) ? formatPhone(own) : '',
    arrivalTime: '',
    note: '',
    ...typed,
  };
  const isNoteLong = cleanText(values.note).length > MAX_GUEST_NOTE_LENGTH;

  return {
    values,
    given: Object.fromEntries(Object.entries(values).filter(([, value]) => value)),
    problems: {
      phone: mobileProblem(values.phone),
      note: isNoteLong ? `요청 사항은 ${MAX_GUEST_NOTE_LENGTH}자까지 입력할 수 있습니다.` : null,
    },
    change(changed) {
      setTyped({ ...typed, ...changed });
      draft.keep({ ...typed, ...changed });
    },
    forget: draft.drop,
  };
}
