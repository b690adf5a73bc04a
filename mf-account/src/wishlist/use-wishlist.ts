import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { api, errorMessage } from '@workation/shared/client';
import type { WishlistItem } from '@workation/shared/contracts/catalog';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';

const WISHLIST_KEY = ['wishlist'];

export function useWishlist(): UseQueryResult<WishlistItem[]> {
  return useQuery({ queryKey: WISHLIST_KEY, queryFn: () => api('GET /api/wishlist') });
}

export function useRemoveWish(packageId: number): Action {
  const client = useQueryClient();
  const { toast } = useDialogs();
  return useAction({
    send: (_, { headers }) =>
      api('POST /api/wishlist/{packageId}', {
        params: { packageId },
        headers,
        query: { wishlist: 'false' },
      }),
    onSuccess() {
      client.setQueryData<WishlistItem[]>(WISHLIST_KEY, (items) =>
        items?.filter((item) => item.packageId !== packageId),
      );
      toast('위시리스트에서 삭제했습니다.');
    },
    onError: (error) => toast(errorMessage(error), 'error'),
  });
}
