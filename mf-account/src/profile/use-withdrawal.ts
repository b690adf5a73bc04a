import { ApiError, api, errorMessage, hasErrorCode, tellOtherTabs } from '@workation/shared/client';
import { useAction } from '@workation/shared/forms/use-action';
import { useDialogs, useUser } from '@workation/shared/host';

const LEAVE_MS = 1500;

interface Withdrawal {
  start(): void;
  isBusy: boolean;
  /** What the member has to finish first. */
  blockers: string[];
}

/** The session ends with the account, so that is how a lost reply is told from a lost request. */
async function closeAccount(): Promise<void> {
  try {
    await api('DELETE /api/member/profile/withdraw');
  } catch (error) {
    const isLost = error instanceof ApiError && (error.status === 0 || error.status >= 500);
    const asked = isLost && (await api('GET /api/member/withdrawal').catch((why: unknown) => why));
    if (!hasErrorCode(asked, 'AUTH-2001')) throw error;
  }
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
        await closeAccount();
        toast('회원 탈퇴가 완료되었습니다.');
        tellOtherTabs('ended');
        // This must run even if the member leaves the page meanwhile.
        const leave = (): void => {
          removeEventListener('pagehide', leave);
          // Unlike a logout, this spares not even the remembered ID.
          localStorage.clear();
          forget('/');
        };
        addEventListener('pagehide', leave);
        setTimeout(leave, LEAVE_MS);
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
