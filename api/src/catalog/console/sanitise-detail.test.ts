import { sanitiseDetail } from './sanitise-detail';

test.each([
  ['<p>안녕<script>run()</script></p>', '<p>안녕</p>'],
  ['<p onclick="run()" style="color:red" class="x">글</p>', '<p>글</p>'],
  ['<img src="x" onerror="run()"><iframe src="/x"></iframe><style>p{}</style>글', '글'],
  [
    '<h1>제목</h1><div><b>굵게</b><i>기울임</i></div>',
    '<h3>제목</h3><p><strong>굵게</strong><em>기울임</em></p>',
  ],
  ['<div><ul><li>하나<br>둘</li></ul></div>', '<ul><li>하나<br />둘</li></ul>'],
  ['<h3><br></h3><p>1 < 2 & 3</p>', '<p>1 &lt; 2 &amp; 3</p>'],
])('%s is stored as %s', (typed, stored) => {
  expect(sanitiseDetail(typed)).toBe(stored);
  expect(sanitiseDetail(stored)).toBe(stored);
});

test('keeps web links, opening them apart from the page', () => {
  expect(sanitiseDetail('<a href="https://example.com/">안내</a>')).toBe(
    '<a href="https://example.com/" rel="noopener noreferrer nofollow" target="_blank">안내</a>',
  );
});

test.each(['javascript:run()', ' JaVa\tScRiPt:run()', 'data:text/html,x', '//example.com'])(
  'drops the address %j',
  (href) => {
    expect(sanitiseDetail(`<a href="${href}">안내</a>`)).not.toContain('href');
  },
);
