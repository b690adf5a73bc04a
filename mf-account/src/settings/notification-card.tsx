import { useUser } from '@workation/shared/host';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { QueryState } from '@workation/shared/ui/states';
import Switch from 'antd/es/switch';
import type { ReactNode } from 'react';
import { Hint, Row, Rows } from '../rows/rows';
import styles from './settings.module.css';
import { type Channel, useNotificationChoices, useSwitchChannel } from './use-notification-choices';
import { usePhone } from './use-phone';

const CHANNEL_LABELS: Record<Channel, string> = {
  mail: '메일',
  browser: '브라우저',
  phone: '휴대폰',
};

interface ChannelSwitchProps {
  choice: { topic: string; label: string } & Partial<Record<Channel, boolean>>;
  channel: Channel;
}

function ChannelSwitch({ choice, channel }: ChannelSwitchProps): ReactNode {
  const { mutate, isPending, variables } = useSwitchChannel(choice.topic, channel);
  return (
    <label className={styles.channel}>
      {CHANNEL_LABELS[channel]}
      <Switch
        aria-label={`${choice.label} ${CHANNEL_LABELS[channel]} 알림`}
        checked={isPending ? variables.isOn : choice[channel]}
        onChange={(isOn, { timeStamp }) => mutate({ isOn, pressedAt: timeStamp })}
      />
    </label>
  );
}

export function NotificationCard(): ReactNode {
  const hasEmail = Boolean(useUser().user?.userId);
  const hasPhone = usePhone().data?.isConfirmed;
  return (
    <Card title="알림">
      {!hasEmail && (
        <Callout tone="warning">
          이 소셜 계정에는 이메일이 없어 메일 알림을 보낼 수 없습니다.
        </Callout>
      )}
      <QueryState query={useNotificationChoices()}>
        {(choices) => (
          <Rows label="알림 종류">
            {choices.map((choice) => (
              <Row
                key={choice.topic}
                title={choice.label}
                action={
                  <>
                    {hasPhone && choice.phone !== undefined && (
                      <ChannelSwitch choice={choice} channel="phone" />
                    )}
                    {hasEmail && <ChannelSwitch choice={choice} channel="mail" />}
                    <ChannelSwitch choice={choice} channel="browser" />
                  </>
                }
              />
            ))}
          </Rows>
        )}
      </QueryState>
      <Hint>
        브라우저 알림은 계정 메뉴에서 ‘알림 허용’을 켠 기기에, 사이트가 열려 있는 동안 표시됩니다.
        비밀번호 변경 같은 보안 메일은 항상 보냅니다.
      </Hint>
    </Card>
  );
}
