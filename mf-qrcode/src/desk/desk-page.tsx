import { useUser } from '@workation/shared/host';
import { mayAccess } from '@workation/shared/rules/roles';
import { Callout } from '@workation/shared/ui/callout';
import { Page } from '@workation/shared/ui/page';
import { Empty, Loading } from '@workation/shared/ui/states';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { GuestCard } from './card/guest-card';
import styles from './desk.module.css';
import { GuestList, MissingOutList } from './guest-lists';
import { ScannerPanel } from './scanner/scanner-panel';
import { useDesk } from './use-desk';

export default function DeskPage(): ReactNode {
  const desk = useDesk();
  const { card, outcome, isLoading } = desk;
  const mayCorrect = mayAccess(['HOST'], useUser().user?.userRole);
  const [search, setSearch] = useState('');
  const result = useRef<HTMLDivElement>(null);
  const openBooking = (id: number): void => desk.open({ id });

  // On a phone the result lies between the scanner and the lists, often off the screen.
  useEffect(() => {
    if (isLoading) result.current?.scrollIntoView({ block: 'nearest' });
  }, [isLoading]);

  return (
    <Page title="프런트 데스크">
      <div className={styles.desk} data-searching={search !== '' || undefined}>
        <ScannerPanel onScan={(code, mode) => desk.open({ code }, mode)} onSearch={setSearch} />
        <div ref={result} className={styles.result}>
          <div className={styles.banner}>
            {card && !outcome && <p className={styles.waiting}>처리 결과가 여기에 표시됩니다.</p>}
            <div aria-live="polite">
              {outcome && <Callout tone={outcome.tone}>{outcome.message}</Callout>}
            </div>
          </div>
          {isLoading && <Loading />}
          {card && <GuestCard key={card.id} desk={desk} card={card} />}
          {!card && !isLoading && !outcome && (
            <div className={styles.idle}>
              <Empty
                icon="qr"
                title="QR 패스를 스캔해 주세요"
                description="패스가 없으면 예약번호나 이름으로 찾을 수 있습니다."
              />
            </div>
          )}
        </div>
        <div className={styles.lists}>
          <GuestList search={search} onOpen={openBooking} />
          {mayCorrect && <MissingOutList onOpen={openBooking} />}
        </div>
      </div>
    </Page>
  );
}
