import { type InfiniteData, useMutation, useQueryClient } from '@tanstack/react-query';
import { type Reply, api, errorMessage } from '@workation/shared/client';
import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { useDialogs } from '@workation/shared/host';
import { packageKey } from '../detail/use-package';
import { PACKAGE_LISTS_KEY } from '../list/use-packages';

/** The heart answers at once. Presses reach the server in turn, and its last reply stands. */
export function useToggleWishlist(
  packageId: number,
  saved: boolean,
): { isWished: boolean; toggle(): void } {
  const client = useQueryClient();
  const { toast } = useDialogs();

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

  const { mutate, isPending, variables } = useMutation<{ wishlist: boolean }, Error, boolean>({
    scope: { id: `wishlist-${packageId}` },
    mutationFn: () => api('POST /api/wishlist/{packageId}', { params: { packageId } }),
    onSuccess({ wishlist }) {
      remember(wishlist);
      toast(wishlist ? '위시리스트에 담았습니다.' : '위시리스트에서 뺐습니다.');
    },
    onError: (error) => toast(errorMessage(error, '위시리스트를 바꾸지 못했습니다.'), 'error'),
  });

  const isWished = isPending ? variables : saved;
  return { isWished, toggle: () => mutate(!isWished) };
}
