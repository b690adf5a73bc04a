import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../../rules/account';
import { MAX_GUEST_NOTE_LENGTH } from '../../rules/booking-limits';
import { MAX_ROOMS } from '../../rules/publishing';
import { defineContract } from '../define';
import {
  day,
  id,
  idParams,
  messageReply,
  optionalText,
  requiredText,
  wholeNumber,
} from '../fields';

const blockInput = z.object({
  optionId: id,
  startDate: day,
  /** The check-out day, which takes no room. */
  endDate: day,
  quantity: wholeNumber(1, MAX_ROOMS, `객실 수는 1~${MAX_ROOMS} 사이의 정수로 입력해 주세요.`),
  name: requiredText('이름', MAX_NAME_LENGTH, '이름을 입력해 주세요.'),
  note: optionalText('메모', MAX_GUEST_NOTE_LENGTH).default(''),
});

export type BlockInput = z.output<typeof blockInput>;

export const blocksContract = defineContract({
  'POST /api/console/blocks': {
    summary: 'Keep rooms under a name, for a phone booking or another channel; too few is 409',
    access: ['HOST'],
    once: true,
    body: blockInput,
    reply: z.object({ id: z.number().int() }),
  },
  'DELETE /api/console/blocks/{id}': {
    summary: "Put a block's rooms back on sale",
    access: ['HOST'],
    params: idParams,
    once: true,
    reply: messageReply,
  },
});
