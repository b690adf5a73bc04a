import { useQueryClient } from '@tanstack/react-query';
import { api, errorMessage } from '@workation/shared/client';
import type { ManagedPackageRow } from '@workation/shared/contracts/catalog-console';
import { useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';
import { useTapGuard } from '@workation/shared/lists/use-tap-guard';
import { Button } from '@workation/shared/ui/button';
import type { ReactNode } from 'react';

/** Picks a package for the home page, or takes it off. */
export function FeatureButton({ row }: { row: ManagedPackageRow }): ReactNode {
  const client = useQueryClient();
  const { toast } = useDialogs();
  const guardTap = useTapGuard();
  const { mutate, isPending } = useAction({
    send: (body: { featured: boolean }, { headers }) =>
      api('PUT /api/console/packages/{id}/featured', { params: { id: row.id }, body, headers }),
    onSuccess: ({ message }) => toast(message),
    onError: (error) => toast(errorMessage(error), 'error'),
    // The opposite button, or another row's, is about to take this one's place.
    onSettled: () => client.invalidateQueries().then(guardTap),
  });
  if (row.status !== 'PUBLISHED' && !row.featured) return null;

  const action = row.featured ? '추천 해제' : '홈에 추천';
  return (
    <Button
      variant="secondary"
      size="small"
      aria-label={`${row.name} ${action}`}
      busy={isPending}
      onClick={() => mutate({ featured: !row.featured })}
    >
      {action}
    </Button>
  );
}
