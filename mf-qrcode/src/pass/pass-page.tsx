import { errorMessage } from '@workation/shared/client';
import { useParams } from '@workation/shared/host';
import { MAX_CODE_LENGTH } from '@workation/shared/rules/checkins';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Icon } from '@workation/shared/ui/icon';
import { QRCodeCanvas } from 'qrcode.react';
import { type ReactNode, useRef, useState } from 'react';
import { PassAge } from './pass-age';
import { PassDetails } from './pass-details';
import styles from './pass.module.css';
import { SavePicture } from './save-picture';
import { isRefused, isVoid, usePass } from './use-pass';

const QR_SIZE = 256;
const QUIET_ZONE_MODULES = 4;

export default function PassPage(): ReactNode {
  const code = useParams()['*'] ?? '';
  const { data, dataUpdatedAt, error, refetch } = usePass(code);
  const [isRefreshing, setRefreshing] = useState(false);
  const qr = useRef<HTMLCanvasElement>(null);
  const pass = isRefused(error) ? undefined : data;

  async function refresh(): Promise<void> {
    setRefreshing(true);
    await refetch();
    setRefreshing(false);
  }

  return (
    <div className={styles.page}>
      <div className={styles.ticket}>
        <h1>예약 QR</h1>
        {code.length > 0 && code.length <= MAX_CODE_LENGTH && (
          <QRCodeCanvas
            ref={qr}
            className={styles.qr}
            data-void={isVoid(error) || undefined}
            aria-label="예약 QR 코드"
            value={code}
            size={QR_SIZE}
            level="H"
            marginSize={QUIET_ZONE_MODULES}
            style={{ width: undefined, height: undefined }}
          />
        )}
        <div className={styles.actions}>
          <Button
            variant="secondary"
            size="small"
            busy={isRefreshing}
            onClick={() => void refresh()}
          >
            {!isRefreshing && <Icon name="refresh" size={16} />}
            새로고침
          </Button>
          {pass && <SavePicture pass={pass} qr={qr} />}
        </div>
        <PassAge readAt={pass && dataUpdatedAt} />
      </div>
      {error && !pass && (
        <Callout tone="danger">
          {isVoid(error) ? '사용할 수 없는 패스입니다.' : '예약을 불러오지 못했습니다.'}{' '}
          {errorMessage(error)}
        </Callout>
      )}
      {error && pass && (
        <Callout tone="warning">
          연결이 끊겨 최신 내역이 아닐 수 있습니다. QR 코드는 그대로 쓸 수 있습니다.
        </Callout>
      )}
      {pass && <PassDetails pass={pass} />}
      {pass && 'serviceWorker' in navigator && (
        <p className={styles.hint}>
          이 화면을 즐겨찾기에 추가해 두면 인터넷이 안 되는 곳에서도 열 수 있습니다.
        </p>
      )}
    </div>
  );
}
