import { type InfiniteData, useQueryClient } from '@tanstack/react-query';
import { type Reply, api, errorMessage } from '@workation/shared/client';
import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';
import { useRef } from 'react';
import { packageKey } from '../detail/use-package';
import { PACKAGE_LISTS_KEY } from '../list/use-packages';

interface Press {
  wished: boolean;
  /** A third press must not be taken for a repeat of the first. */
  turn: number;
}

/**
 * The heart answers at once. Presses reach the server in turn, each naming its outcome, so neither
 * a stale tab nor a repeat can turn it around.
 */
export function useWish(
  packageId: number,
  saved: boolean,
): { isWished: boolean; setWished(wished: boolean): void } {
  const client = useQueryClient();
  const { toast } = useDialogs();
  const presses = useRef(0);

  function remember(wishlist: boolean): void {
    client.setQueryData<PackageDetail>(packageKey(packageId), (old) => old && { ...old, wishlist });
    client.setQueriesData<InfiniteData<Reply<'GET /api/package'>>>(
      { queryKey: PACKAGE_LISTS_KEY },
      (list) =>
        list && {
          ...list,
          pages: list.pages.map((page) => ({
            ...page,
            content: page.content.map((item) =>
              item.id === packageId ? { ...item, wishlist } : item,
            ),
          })),
        },
    );
  }

  const { mutate, isPending, variables } = useAction<Press, { wishlist: boolean }>({
    scope: { id: `wishlist-${packageId}` },
    send: ({ wished }, { headers }) =>
      api('POST /api/wishlist/{packageId}', {
        params: { packageId },
        headers,
        query: { wishlist: `${wished}` },
      }),
    onSuccess({ wishlist }) {
      remember(wishlist);
      toast(wishlist ? '위시리스트에 담았습니다.' : '위시리스트에서 뺐습니다.');
    },
    onError: (error) => toast(errorMessage(error, '위시리스트를 바꾸지 못했습니다.'), 'error'),
  });

  const isWished = isPending ? variables.wished : saved;
  return { isWished, setWished: (wished) => mutate({ wished, turn: presses.current++ }) };
}
