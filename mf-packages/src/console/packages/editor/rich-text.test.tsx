import { act, fireEvent, render, screen } from '@testing-library/react';
import RichText from './rich-text';

const LINK = 'target="_blank" rel="noopener noreferrer nofollow"';

function open(value) {
  const onChange = jest.fn();
  const view = render(<RichText aria-label="상세 소개" value={value} onChange={onChange} />);
  return { ...view, onChange, text: screen.getByLabelText('상세 소개') };
}

test.each(
  [
    ['<h3>제목</h3><h4>작은 제목</h4><p>첫 줄<br>둘째 줄 &lt;3</p>'],
    ['<p><strong>굵게</strong> <em>기울임</em> <u>밑줄</u></p>'],
    ['<ul><li>하나<ol><li>둘</li></ol></li><li><h3>셋</h3></li><li><p>넷</p><p>다섯</p></li></ul>'],
    ['<blockquote><p>인용</p></blockquote>'],
    ...['https://example.com/?a=1&amp;b=2', 'mailto:a@example.com', 'tel:0100', '/packages'].map(
      (href) => [`<p><a ${LINK} href="${href}">링크</a></p>`],
    ),
    ['맨 글<blockquote>인용</blockquote>', '<p>맨 글</p><blockquote><p>인용</p></blockquote>'],
  ].map(([stored, kept = stored]) => [stored, kept]),
)('%s is not changed by opening, and survives an edit', (stored, kept) => {
  const { onChange, text } = open(stored);
  expect(onChange).not.toHaveBeenCalled();

  act(() => void text.editor.commands.insertContentAt(0, '<p>새 글</p>'));
  expect(onChange).toHaveBeenLastCalledWith(`<p>새 글</p>${kept}`);
});

test('a value from outside replaces the text without counting as an edit', () => {
  const { onChange, rerender, text } = open('<p>내 글</p>');
  rerender(<RichText value="<p>합친 글</p>" onChange={onChange} />);
  expect(text).toHaveTextContent(/^합친 글$/);
  expect(onChange).not.toHaveBeenCalled();
});

test('text is pasted without its formatting', () => {
  const { onChange, text } = open('');
  const clipboard = { 'text/plain': '**조식**', 'text/html': '<h3>조식</h3>' };
  fireEvent.paste(text, { clipboardData: { getData: (type) => clipboard[type] } });
  expect(onChange).toHaveBeenLastCalledWith('<p>**조식**</p>');
});
