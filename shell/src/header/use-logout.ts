import { useDialogs, useUser } from '@workation/shared/host';

const LOGGED_OUT = '정상적으로 로그아웃되었습니다.';
const FORCED_OUT = '서버 연결이 원활하지 않아 세션을 강제로 종료했습니다.';

export function useLogout(): Record<'logOutToLogin' | 'logOutToHome', () => Promise<void>> {
  const { signOut } = useUser();
  const { alert, toast } = useDialogs();
  return {
    logOutToLogin: async () => alert((await signOut('/login')) ? LOGGED_OUT : FORCED_OUT),
    logOutToHome: async () => ((await signOut('/')) ? toast(LOGGED_OUT) : alert(FORCED_OUT)),
  };
}
