import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';

export const CATEGORIES = [
  { id: 1, categoryName: '예약' },
  { id: 2, categoryName: '기타' },
];

export const FILE = { id: 9, fileUrl: '/api/qna/file/9', orgName: '영수증.pdf', size: 2048 };

export const inquiry = (id, fields) => ({
  id,
  categoryId: 1,
  categoryName: '예약',
  questionTitle: `문의 ${id}`,
  questionContent: '내용입니다.',
  createdAt: '2027-03-07T23:30:00Z',
  answerStatus: 'N',
  delYn: 'N',
  filesUrl: [],
  opening: null,
  answerContent: null,
  closing: null,
  answeredAt: null,
  ...fields,
});

export const pageOf = (content) => ({ content, last: true, totalElements: content.length });

/** By its text, since a query by role takes seconds on antd's styles. */
export const press = async (text) =>
  userEvent.click(await screen.findByText(text, { selector: 'button' }));

export async function write(label: string, text: string): Promise<void> {
  await userEvent.click(await screen.findByLabelText(label));
  await userEvent.paste(text);
}

/** Waits for the dialog with exactly this message, and presses one of its buttons. */
export async function answerDialog(message, name = '확인') {
  const dialog = await screen.findByRole('dialog', { name: message });
  await userEvent.click(within(dialog).getByRole('button', { name }));
}
