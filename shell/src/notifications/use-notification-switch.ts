import { api, errorMessage } from '@workation/shared/client';
import { useDialogs } from '@workation/shared/host';
import { storeSeen, useNotificationState } from './notification-store';

export function useNotificationSwitch(): { isOn: boolean; toggle(): Promise<void> } {
  const { key, isOn } = useNotificationState();
  const { alert, toast } = useDialogs();

  async function toggle(): Promise<void> {
    if (isOn) {
      storeSeen(key, null);
      return toast('브라우저 알림을 껐습니다.');
    }
    if (!window.Notification) {
      return alert(
        '이 브라우저는 알림을 지원하지 않습니다.',
        '같은 소식을 메일로 받을 수 있습니다.',
      );
    }
    if ((await Notification.requestPermission()) !== 'granted') {
      return alert('알림이 차단되어 있습니다.', '브라우저의 사이트 설정에서 알림을 허용해 주세요.');
    }
    try {
      // What happened before now is not news.
      storeSeen(
        key,
        (await api('GET /api/member/notifications')).map(({ id }) => id),
      );
      toast('브라우저 알림을 켰습니다.');
    } catch (error) {
      toast(errorMessage(error), 'error');
    }
  }

  return { isOn, toggle };
}
