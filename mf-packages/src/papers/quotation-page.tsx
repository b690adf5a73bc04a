import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { useParams, useSearchParams, useToday } from '@workation/shared/host';
import { Slot } from '@workation/shared/remote/slot';
import { formatStay } from '@workation/shared/rules/format-stay';
import { SURCHARGE_LABEL, formatWon } from '@workation/shared/rules/price';
import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import type { Selection } from '../booking-panel/selection';
import { readSelection } from '../booking-panel/selection-params';
import { SUBSIDY_STATES, subsidisedStay } from '../booking-panel/subsidy-slot';
import { type DatedQuote, useQuote } from '../booking-panel/use-quote';
import { panelPath } from '../confirm/draft';
import { datesProblem } from '../dates/stay-dates';
import { PackageState } from '../detail/package-state';
import { usePackage } from '../detail/use-package';
import payment from '../payment/payment.module.css';
import { AmountsTable } from './amounts-table';
import { Paper, PrintButton } from './paper';

const NOTE =
  '견적일의 가격이며 객실을 잡아 두지 않습니다. 예약할 때 가격이나 남은 객실이 달라질 수 있습니다.';

interface QuotationProps {
  detail: PackageDetail;
  selection: Selection;
}

function Sheet({ detail, selection, quote }: QuotationProps & { quote: DatedQuote }): ReactNode {
  const { headcount } = selection;
  const subsidised = subsidisedStay(detail, quote, { headcount, onAddPass() {} });
  const lines = quote.lines.map(({ productName, name, priceNote: note, amount }) => ({
    name: `${productName} · ${name}`,
    note,
    amounts: [amount],
  }));
  const surcharge = { name: SURCHARGE_LABEL, amounts: [quote.surcharge] };
  return (
    <Paper
      supplier={detail.host}
      note={NOTE}
      facts={[
        ['견적일', quote.quotedOn],
        ['패키지', detail.name],
        ['일정', formatStay(quote)],
        ['인원', `${headcount}명`],
      ]}
    >
      <AmountsTable
        label="견적 내역"
        headings={['금액']}
        rows={quote.surcharge > 0 ? [...lines, surcharge] : lines}
        sums={[
          { name: '공급가액', amounts: [quote.supply] },
          { name: '부가세', amounts: [quote.vat] },
        ]}
      />
      <p className={payment.total}>
        회사가 결제할 금액 <strong>{formatWon(quote.total)}</strong>
      </p>
      {subsidised ? (
        <Slot name="mf-packages.quotation" props={subsidised} {...SUBSIDY_STATES} />
      ) : (
        <p className={payment.note}>이 패키지에는 참가자가 따로 청구할 지원금이 없습니다.</p>
      )}
    </Paper>
  );
}

function Quotation({ detail, selection }: QuotationProps): ReactNode {
  const today = useToday();
  const problem =
    selection.options.length === 0
      ? '패키지에서 날짜와 옵션을 먼저 선택해 주세요.'
      : datesProblem(selection, today)?.message;
  const query = useQuote(detail.id, selection, !problem);
  const back = { to: panelPath({ packageId: detail.id, selection }), label: '날짜와 옵션 고르기' };
  return (
    <Page title="견적서" width="medium" back={back} actions={query.data && <PrintButton />}>
      {problem ? (
        <Empty icon="calendar" title="견적서를 만들 수 없습니다" description={problem} />
      ) : (
        <QueryState query={query} errorTitle="견적서를 만들지 못했습니다">
          {(quote) => <Sheet detail={detail} selection={selection} quote={quote} />}
        </QueryState>
      )}
    </Page>
  );
}

export default function QuotationPage(): ReactNode {
  const { packageId = '' } = useParams();
  const selection = readSelection(useSearchParams()[0]);
  return (
    <PackageState query={usePackage(packageId)}>
      {(detail) => <Quotation detail={detail} selection={selection} />}
    </PackageState>
  );
}
