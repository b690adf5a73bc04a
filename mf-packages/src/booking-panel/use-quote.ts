import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { PricedLines, Quote } from '@workation/shared/contracts/bookings';
import { packageKey } from '../detail/use-package';
import type { Selection } from './selection';

/** With the dates that it is for, which trail the fields while the next one is on its way. */
export type DatedQuote = Quote & { startDate: string; endDate: string };

type Wanted = Omit<Selection, 'headcount'>;

const quoteKey = (packageId: number, { checkIn, checkOut, options }: Wanted): unknown[] => [
  ...packageKey(packageId),
  ...['quote', checkIn, checkOut, options],
];

/** The party changes no price, and one that does not fit yet should still see it. */
async function fetchQuote(packageId: number, wanted: Wanted): Promise<DatedQuote> {
  const dates = { startDate: wanted.checkIn, endDate: wanted.checkOut };
  const body = { ...dates, headcount: 1, options: wanted.options };
  const quote = await api('POST /api/package/{packageId}/quote', { params: { packageId }, body });
  return { ...quote, ...dates };
}

function fetchBaseQuote(packageId: number, { options }: Wanted): Promise<PricedLines> {
  const request = { params: { packageId }, body: { options } };
  return api('POST /api/package/{packageId}/base-quote', request);
}

/** The last answer stays on show until the next one comes. */
export function useQuote(
  packageId: number,
  wanted: Wanted,
  enabled = true,
): UseQueryResult<DatedQuote> {
  return useQuery({
    queryKey: quoteKey(packageId, wanted),
    queryFn: () => fetchQuote(packageId, wanted),
    placeholderData: keepPreviousData,
    enabled,
  });
}

/** For the panel, which until it has dates shows one night at base prices. */
export function usePanelQuote(
  packageId: number,
  wanted: Wanted,
  hasDates: boolean,
): UseQueryResult<DatedQuote | PricedLines> {
  return useQuery({
    queryKey: quoteKey(packageId, hasDates ? wanted : { ...wanted, checkIn: '', checkOut: '' }),
    queryFn: () => (hasDates ? fetchQuote : fetchBaseQuote)(packageId, wanted),
    placeholderData: keepPreviousData,
    enabled: wanted.options.length > 0,
  });
}

/** For a press that needs the total of exactly these choices. */
export function useQuoteNow(packageId: number): (wanted: Wanted) => Promise<DatedQuote> {
  const client = useQueryClient();
  return (wanted) =>
    client.ensureQueryData({
      queryKey: quoteKey(packageId, wanted),
      queryFn: () => fetchQuote(packageId, wanted),
    });
}
