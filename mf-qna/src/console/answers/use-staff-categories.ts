import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { CATEGORIES_KEY } from '../../inquiry/use-categories';
import { QUEUE } from './use-answer-queue';

export type StaffCategory = Reply<'GET /api/console/categories'>[number];

/** One without an id is added. */
type CategoryChange = Omit<StaffCategory, 'id'> & { id?: number };

export function useStaffCategories(): UseQueryResult<StaffCategory[]> {
  return useQuery({
    queryKey: [...CATEGORIES_KEY, 'staff'],
    queryFn: () => api('GET /api/console/categories'),
  });
}

export function useSaveCategory(): Action<CategoryChange> {
  const client = useQueryClient();
  return useAction({
    send: ({ id, ...body }, { headers }) =>
      id === undefined
        ? api('POST /api/console/categories', { body, headers })
        : api('PUT /api/console/categories/{id}', { params: { id }, body, headers }),
    onSettled: () =>
      Promise.all(
        [CATEGORIES_KEY, [QUEUE]].map((queryKey) => client.invalidateQueries({ queryKey })),
      ),
  });
}
