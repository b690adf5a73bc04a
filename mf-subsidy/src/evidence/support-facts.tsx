import type { Rule } from '@workation/shared/contracts/subsidy/programmes';
import { formatWon } from '@workation/shared/rules/price';
import type { Support } from '@workation/shared/rules/subsidy/amount';
import type { Costs } from '@workation/shared/rules/subsidy/rule';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';

interface SupportFactsProps {
  rule: Rule;
  support: Support;
  /** When given, each item also says what was spent on it. */
  spent?: Costs;
  total?: string;
}

/** How an amount is made up. */
export function SupportFacts({ rule, support, spent, total }: SupportFactsProps): ReactNode {
  const { items, amount } = support;
  const excess = items.lodging + items.flight + items.leisure - amount;
  const item = (label: string, name: keyof Costs) =>
    [spent ? `${label} (지출 ${formatWon(spent[name])})` : label, formatWon(items[name])] as const;
  return (
    <Facts
      align="end"
      items={[
        item('숙박·오피스', 'lodging'),
        rule.flightCap > 0 && item('항공료', 'flight'),
        rule.leisureCap > 0 && item('여가', 'leisure'),
        excess > 0 && ['총 한도 초과분', `−${formatWon(excess)}`],
        total ? [total, <strong>{formatWon(amount)}</strong>] : null,
      ]}
    />
  );
}
