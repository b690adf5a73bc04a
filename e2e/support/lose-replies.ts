/**
 * Lets each of the page's writes reach the server, and drops its first reply. A write is known by its
 * idempotency key, so one that is sent with none, or with a new one each time, never gets through.
 * Gives the list of dropped calls, which grows.
 */
export async function loseFirstReplies(page) {
  const lost = [];
  const answered = new Set();
  const browser = await page.context().newCDPSession(page);
  browser.on('Fetch.requestPaused', ({ requestId, request, responseStatusCode }) => {
    const key = new Headers(request.headers).get('idempotency-key');
    const call = `${request.method} ${new URL(request.url).pathname.replace(/\d+/g, '{id}')}`;
    const passes = request.method === 'GET' || answered.has(`${call} ${key}`);
    if (!passes) lost.push(`${call} ${responseStatusCode}`);
    if (key) answered.add(`${call} ${key}`);
    const sending = passes
      ? browser.send('Fetch.continueRequest', { requestId })
      : browser.send('Fetch.failRequest', { requestId, errorReason: 'ConnectionReset' });
    // The page may have left the request behind.
    sending.catch(() => undefined);
  });
  await browser.send('Fetch.enable', {
    patterns: [{ urlPattern: '*/api/console/*', requestStage: 'Response' }],
  });
  return lost;
}
