import type { BookingLimits } from '@workation/shared/contracts/bookings';
import { Dialog } from '@workation/shared/forms/dialog';
import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { check } from '@workation/shared/forms/rules';
import { useDialogs } from '@workation/shared/host';
import { BOOKING_LIMIT_LABELS } from '@workation/shared/rules/booking-limits';
import { QueryState } from '@workation/shared/ui/states';
import { readWhole } from '@workation/shared/rules/typed-number';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { type ListedMember, useBookingLimits, useChangeBookingLimits } from './use-members';

const TITLE = '예약 한도';
const UNITS = { bookings: '건', perProgramme: '건', roomNights: '박 (객실 수 × 숙박 일수)' };
const NAMES = Object.keys(UNITS) as (keyof BookingLimits)[];

type Typed = Record<keyof BookingLimits, string>;

const readCount = (typed: string): number => readWhole(typed) ?? NaN;

const atLeast = (standard: number) =>
  check((typed: string) => {
    const count = readCount(typed);
    return (
      !(Number.isInteger(count) && count >= standard) && `${standard} 이상의 정수로 입력해 주세요.`
    );
  });

interface LimitsDialogProps {
  member: ListedMember;
  onClose(): void;
}

export function LimitsDialog({ member, onClose }: LimitsDialogProps): ReactNode {
  const query = useBookingLimits(member.id);
  const change = useChangeBookingLimits(member.id);
  const { toast } = useDialogs();
  const limits = query.data;

  async function submit(typed: Typed, { version }: { version?: number }): Promise<void> {
    await change.mutateAsync({
      bookings: readCount(typed.bookings),
      perProgramme: readCount(typed.perProgramme),
      roomNights: readCount(typed.roomNights),
      version,
    });
    onClose();
    toast(`${member.name}님의 예약 한도를 저장했습니다.`);
  }

  if (!limits) {
    return (
      <Dialog title={TITLE} onClose={onClose}>
        <QueryState query={query}>{() => null}</QueryState>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={TITLE}
      submitLabel="저장"
      initialValues={Object.fromEntries(NAMES.map((name) => [name, String(limits[name])])) as Typed}
      version={limits.version}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        <strong>{member.name}</strong>님이 결제하기 전에 잡아 둘 수 있는 양입니다. 예약이 많은
        기업이라면 올려 주세요.
      </p>
      {NAMES.map((name) => (
        <FormItem
          key={name}
          name={name}
          label={BOOKING_LIMIT_LABELS[name]}
          extra={`기본 ${limits.standard[name]}${UNITS[name]}`}
          rules={[atLeast(limits.standard[name])]}
        >
          <Input inputMode="numeric" autoComplete="off" />
        </FormItem>
      ))}
    </FormDialog>
  );
}
