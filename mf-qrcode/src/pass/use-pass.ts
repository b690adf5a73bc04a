import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api, hasErrorCode } from '@workation/shared/client';
import type { Pass } from '@workation/shared/contracts/checkins/replies';
import { findKeptPass, keepPass } from './kept-passes';

/** Soon enough that a guest at the desk sees the scan appear. A hidden tab does not ask. */
const REFRESH_MS = 3000;
/** A request that hangs on a weak signal would keep every later one from starting. */
const TIMEOUT_MS = 15_000;

/** The server has said that this pass will never work, as opposed to not having answered. */
export function isVoid(error: unknown): boolean {
  return hasErrorCode(error, 'CHECKIN-0001', 'CHECKIN-0003', 'CHECKIN-0013', 'COMMON-0002');
}

/** Void, or unpaid for now. What was read before is then no longer true. */
export function isRefused(error: unknown): boolean {
  return isVoid(error) || hasErrorCode(error, 'CHECKIN-0002');
}

async function readPass(code: string): Promise<Pass> {
  try {
    const pass = await api('GET /api/qr', {
      query: { code },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    keepPass(code, pass);
    return pass;
  } catch (error) {
    if (isRefused(error)) keepPass(code, null);
    throw error;
  }
}

/** It begins with what this device last read, if anything. */
export function usePass(code: string): UseQueryResult<Pass> {
  return useQuery({
    queryKey: ['pass', code],
    queryFn: () => readPass(code),
    initialData: () => findKeptPass(code)?.pass,
    initialDataUpdatedAt: () => findKeptPass(code)?.readAt,
    refetchOnMount: 'always',
    refetchInterval: ({ state }) => (state.data && !isVoid(state.error) ? REFRESH_MS : false),
    refetchOnWindowFocus: true,
    refetchOnReconnect: true,
  });
}
