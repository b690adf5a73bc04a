import { type ApiError, errorMessage, hasErrorCode } from '@workation/shared/client';
import type { BookingDetail } from '@workation/shared/contracts/bookings';
import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { Link, useDialogs, useNavigate, useToday } from '@workation/shared/host';
import { Slot } from '@workation/shared/remote/slot';
import { INSTANT_HOLD_MINUTES, WAIT_HOURS } from '@workation/shared/rules/booking-status';
import { formatWon } from '@workation/shared/rules/price';
import type { SubsidyFields } from '@workation/shared/slots/props';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { type ReactNode, useState } from 'react';
import { PriceTotal } from '../booking-panel/price-total';
import { publishHeight } from '../booking-panel/publish-height';
import { QuoteFailure, isRefused } from '../booking-panel/quote-failure';
import { linesOf, withOption } from '../booking-panel/selection';
import { SUBSIDY_STATES, subsidisedStay } from '../booking-panel/subsidy-slot';
import { useQuote, useQuoteNow } from '../booking-panel/use-quote';
import { RefundSchedule } from '../cancellation/refund-schedule';
import { datesProblem } from '../dates/stay-dates';
import { HostIdentity } from '../detail/host-identity';
import styles from './confirmation.module.css';
import { consentsFor } from './consent-terms';
import { Consents } from './consents';
import { ContactFields } from './contact-fields';
import { type Draft, confirmationPath, panelPath } from './draft';
import { StaySummary } from './stay-summary';
import { useContact } from './use-contact';
import { useRequestBooking } from './use-request-booking';

const ON_APPROVAL = {
  lead: '내용을 확인하고 호스트에게 승인을 요청하세요.',
  action: '예약 요청하기',
  note: `지금은 결제되지 않습니다. 호스트가 ${WAIT_HOURS}시간 안에 답하며, 그동안 객실을 잡아 둡니다.`,
};
const INSTANT = {
  lead: '승인을 기다리지 않는 바로 예약입니다. 내용을 확인하고 결제하세요.',
  action: '예약하고 결제하기',
  note: `다음 화면에서 결제합니다. ${INSTANT_HOLD_MINUTES}분 동안 객실을 잡아 둡니다.`,
};

export function Confirmation({
  draft,
  detail,
}: {
  draft: Draft;
  detail: PackageDetail;
}): ReactNode {
  const { selection } = draft;
  const [given, setGiven] = useState<string[]>([]);
  const [subsidy, setSubsidy] = useState<SubsidyFields>({});
  /** The member's own booking of these nights: the one last named, and the one they went on past. */
  const [sameStay, setSameStay] = useState({ named: 0, known: 0 });
  const [failures, setFailures] = useState(0);
  const request = useRequestBooking(draft);
  const contact = useContact(detail.id);
  const { alert, confirm } = useDialogs();
  const navigate = useNavigate();
  const today = useToday();

  const lines = linesOf(selection, detail);
  const consents = consentsFor(detail);
  const wording = detail.instantBooking ? INSTANT : ON_APPROVAL;
  const obstacle =
    lines.length < selection.options.length
      ? '판매가 끝난 옵션이 있습니다. 옵션을 다시 골라 주세요.'
      : datesProblem(selection, today)?.message;
  const quote = useQuote(detail.id, selection, !obstacle);
  const quoteNow = useQuoteNow(detail.id);
  const price = obstacle || isRefused(quote.error) ? undefined : quote.data;
  const subsidised = subsidisedStay(detail, price, {
    headcount: selection.headcount,
    onAddPass: (pass) => void addPass(pass).catch((error: unknown) => alert(errorMessage(error))),
  });

  async function send(knownBooking: number): Promise<void> {
    const [field, problem] = Object.entries(contact.problems).find(([, found]) => found) ?? [];
    if (problem) {
      await alert(problem);
      return document.getElementById(`contact-${field}`)?.focus();
    }
    const missing = consents.find(({ name }) => !given.includes(name));
    if (missing) {
      await alert(missing.whenMissing);
      return document.getElementById(`consent-${missing.name}`)?.focus();
    }
    if (request.isSuccess || !price) return;
    const proxy = given.includes('proxy') ? 'on' : undefined;
    request.mutate(
      {
        privacy: 'on',
        proxy,
        expectedTotal: price.total,
        knownBooking,
        ...contact.given,
        ...subsidy,
      },
      {
        onSuccess: goOn,
        onError(error) {
          setFailures((count) => count + 1);
          return hasErrorCode(error, 'BOOKING-0030')
            ? askToGoOn(error)
            : alert(errorMessage(error, '예약을 요청하지 못했습니다. 다시 시도해 주세요.'));
        },
      },
    );
  }

  /** By the reply, since the host may have switched instant booking on or off under this page. */
  async function goOn({ id, isInstant }: BookingDetail): Promise<void> {
    contact.forget();
    if (isInstant) return navigate(`/booking/${id}/pay`, { replace: true });
    await alert('예약이 완료되었습니다.', '호스트가 승인하면 결제 방법을 안내해 드립니다.');
    await navigate('/packages', { replace: true });
  }

  async function askToGoOn(refusal: ApiError): Promise<void> {
    const named = Number(refusal.details.bookingId);
    setSameStay({ ...sameStay, named });
    const question = { detail: errorMessage(refusal), okLabel: '하나 더 예약' };
    if (!(await confirm('예약을 하나 더 요청할까요?', question))) return;
    setSameStay({ named, known: named });
    await send(named);
  }

  async function addPass({ id, quantity }: { id: number; quantity: number }): Promise<void> {
    const withPass = withOption(selection, id, quantity);
    const { total } = await quoteNow(withPass);
    await navigate(confirmationPath({ ...draft, selection: withPass, total }), { replace: true });
  }

  return (
    <Page title="예약 확인" description={wording.lead}>
      <div className={styles.columns}>
        <div className={styles.details}>
          <StaySummary detail={detail} draft={draft} lines={lines} priced={price?.lines ?? []} />
          <ContactFields contact={contact} checkInTime={detail.checkInTime} />
          <Card title="취소 및 환불">
            {price ? (
              <RefundSchedule schedule={price.refundSchedule} />
            ) : (
              <p className={styles.note}>금액이 확인되면 취소 시점별 환불 금액을 보여 드립니다.</p>
            )}
          </Card>
          <HostIdentity host={detail.host} />
        </div>
        <section aria-label="결제와 동의" ref={publishHeight} className={styles.side}>
          <Card title="결제 예정 금액" className={styles.summary}>
            {obstacle ? (
              <Callout tone="danger">{obstacle}</Callout>
            ) : (
              price &&
              price.total !== draft.total && (
                <Callout tone="warning">
                  가격이 변경되었습니다. {formatWon(draft.total)}에서 {formatWon(price.total)}으로
                  바뀐 금액을 확인해 주세요.
                </Callout>
              )
            )}
            {!obstacle && <QuoteFailure query={quote} />}
            <PriceTotal price={price} hasProgramme={detail.programmeCode !== null} />
            {subsidised && (
              <div className={styles.subsidy}>
                <Slot
                  name="mf-packages.subsidy-request"
                  props={{
                    ...subsidised,
                    packageId: detail.id,
                    failures,
                    isBooked: request.isSuccess,
                    onFields: setSubsidy,
                  }}
                  {...SUBSIDY_STATES}
                />
              </div>
            )}
            <Consents consents={consents} given={given} onChange={setGiven} />
            {sameStay.named > sameStay.known && (
              <Callout tone="warning">
                날짜가 겹치는 예약이 이미 있습니다.{' '}
                <Link to={`/mypage/booking/${sameStay.named}`}>예약번호 {sameStay.named} 보기</Link>
              </Callout>
            )}
            <Button
              size="large"
              block
              busy={request.isPending || quote.isPlaceholderData}
              disabled={!price}
              onClick={() => void send(sameStay.known)}
            >
              {wording.action}
            </Button>
            {(obstacle ||
              isRefused(quote.error) ||
              hasErrorCode(request.error, 'PACKAGE-0002', 'BOOKING-0015', 'BOOKING-0024')) && (
              <LinkButton variant="secondary" block to={panelPath(draft)}>
                다른 날짜나 옵션 고르기
              </LinkButton>
            )}
            <p className={styles.note}>{wording.note}</p>
          </Card>
        </section>
      </div>
    </Page>
  );
}
