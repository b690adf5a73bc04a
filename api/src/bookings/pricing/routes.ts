import { addDays } from '@workation/shared/rules/dates';
import { splitVat } from '@workation/shared/rules/vat';
import { isViewable } from '../../catalog';
import { type Caller, type Router, type Services, Refusal } from '../../platform';
import { describeSchedule } from '../refund-preview';
import { checkStay, refundRuleFor } from '../request/check-request';
import { type Offer, readOffer } from './offer';
import { priceLines } from './price-stay';
import { type StayDates, describeLine } from './priced-line';

export function quoteRoutes(router: Router, { db, clock }: Services): void {
  async function offerFor(caller: Caller | null, id: number, stay: StayDates): Promise<Offer> {
    const offer = await readOffer(db, id, stay);
    if (!isViewable(offer, caller)) throw new Refusal('BOOKING-0002');
    return offer;
  }

  router.handle('POST /api/package/{packageId}/quote', async ({ caller, params, body }) => {
    const offer = await offerFor(caller, params.packageId, body);
    const quotedOn = clock.today();
    const priced = checkStay(body, offer, quotedOn);
    const refundRule = refundRuleFor(body, priced.lines, offer);
    const terms = { ...body, ...priced, refundRule, paidAt: null, claimFiled: false };
    return {
      ...priced,
      ...splitVat(priced.total),
      quotedOn,
      lines: priced.lines.map(describeLine),
      refundSchedule: describeSchedule(terms, clock.now()),
    };
  });

  router.handle('POST /api/package/{packageId}/base-quote', async ({ caller, params, body }) => {
    const oneNight = { startDate: clock.today(), endDate: addDays(clock.today(), 1) };
    const offer = await offerFor(caller, params.packageId, oneNight);
    const options = offer.options.map((option) => ({ ...option, weekendPrice: null, rates: {} }));
    const priced = priceLines({ ...oneNight, ...body }, { ...offer, options });
    const lines = priced.lines.map((line) => ({ ...describeLine(line), nights: undefined }));
    return { ...priced, lines };
  });
}
