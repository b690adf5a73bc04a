import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { Profile } from '@workation/shared/contracts/members';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useUser } from '@workation/shared/host';
import type { EditableField } from './editable-fields';

export const PROFILE_KEY = ['profile'];

const SAVE: Record<EditableField['id'], (value: string) => Promise<Profile>> = {
  name: (newName) => api('PUT /api/member/profile/name', { body: { newName } }),
  phone: (newPhoneNum) => api('PUT /api/member/profile/phone', { body: { newPhoneNum } }),
  business: (newBusinessNo) => api('PUT /api/member/profile/business', { body: { newBusinessNo } }),
  company: (newCompany) => api('PUT /api/member/profile/company', { body: { newCompany } }),
};

export function useProfile(): UseQueryResult<Profile> {
  return useQuery({ queryKey: PROFILE_KEY, queryFn: () => api('GET /api/member/profile') });
}

/** Null clears the field, unless it is the name. */
export function useSaveField(field: EditableField['id']): Action<string | null, Profile> {
  const client = useQueryClient();
  const { refresh } = useUser();
  return useAction({
    send: (value) =>
      value === null && field !== 'name'
        ? api('DELETE /api/member/profile/{field}', { params: { field } })
        : SAVE[field](value ?? ''),
    onSuccess(profile) {
      client.setQueryData(PROFILE_KEY, profile);
      // The header of every tab shows the name. It is saved, whether or not they can ask for it now.
      if (field === 'name') void refresh().catch(() => undefined);
    },
  });
}
