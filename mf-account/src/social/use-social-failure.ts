import { ApiError, errorMessage } from '@workation/shared/client';
import { useDialogs, useSearchParams } from '@workation/shared/host';
import { useEffect, useState } from 'react';

const CANCELLED = 'AUTH-3004';

/** A redirect carries only the code, and these two are not in the client's own table. */
const MESSAGES = new Map([
  ['AUTH-3003', '네이버 로그인에 실패했습니다.'],
  [CANCELLED, '소셜 로그인을 취소했습니다.'],
]);

/** Why a social login came back with `?error=`. It is told once: a reload does not repeat it. */
export function useSocialFailure(
  fallback: string,
): { message: string; isCancelled: boolean } | null {
  const [query, setQuery] = useSearchParams();
  const { alert } = useDialogs();
  const [failure] = useState(() => {
    const code = query.get('error');
    if (!code) return null;
    const message = MESSAGES.get(code) ?? errorMessage(new ApiError(401, '', code), fallback);
    return { message, isCancelled: code === CANCELLED };
  });

  useEffect(() => {
    if (failure && !failure.isCancelled) void alert(failure.message);
  }, [failure, alert]);

  useEffect(() => {
    if (query.has('error'))
      setQuery(
        [...query].filter(([name]) => name !== 'error'),
        { replace: true },
      );
  }, [query, setQuery]);

  return failure;
}
