import { api, errorMessage } from '@workation/shared/client';
import { useAction } from '@workation/shared/forms/use-action';
import { useDialogs, useUser } from '@workation/shared/host';

const LEAVE_MS = 1500;

interface Withdrawal {
  start(): void;
  isBusy: boolean;
  /** What the member has to finish first. */
  blockers: string[];
}

export function useWithdrawal(): Withdrawal {
  const { confirm, toast } = useDialogs();
  const { forget } = useUser();

  const { mutate, isPending, data } = useAction({
    async send(): Promise<{ blockers: string[]; hasLeft?: boolean }> {
      const { blockers } = await api('GET /api/member/withdrawal');
      if (blockers.length > 0) return { blockers };
      const hasLeft = await confirm('정말 탈퇴하시겠습니까?', {
        detail: '계정과 개인정보, 위시리스트가 바로 삭제되며 되돌릴 수 없습니다.',
        okLabel: '탈퇴',
        danger: true,
      });
      if (hasLeft) {
        toast((await api('DELETE /api/member/profile/withdraw')).message);
        // This must run even if the member leaves the page meanwhile.
        setTimeout(() => forget('/'), LEAVE_MS);
      }
      return { blockers, hasLeft };
    },
    onError: (error) => toast(`회원 탈퇴에 실패했습니다. ${errorMessage(error)}`, 'error'),
  });

  return {
    start: mutate,
    isBusy: isPending || data?.hasLeft === true,
    blockers: data?.blockers ?? [],
  };
}
