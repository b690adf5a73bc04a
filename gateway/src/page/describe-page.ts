import type { PageFacts } from '@workation/shared/release/rendering';
import { documentTitle } from '@workation/shared/release/routing';
import { FIRST_PAGE_MARK } from '@workation/shared/release/screens';
import { escapeHtml, meta, scriptJson } from './html';

const DESCRIPTION = '숙소와 오피스, 식사와 체험까지. 일과 쉼을 한 번에 예약하는 워케이션.';
const MAX_DESCRIPTION = 160;
const ADDRESS_KEYS = ['url', 'image', 'item'];

/** schema.org wants whole addresses, and a page knows only its paths. */
function structuredData(item: object, publicUrl: string): string {
  const whole = (value: unknown): unknown =>
    typeof value === 'string' ? (URL.parse(value, publicUrl)?.href ?? value) : value;
  const json = scriptJson({ '@context': 'https://schema.org', ...item }, (key, value) => {
    if (!ADDRESS_KEYS.includes(key)) return value;
    return Array.isArray(value) ? value.map(whole) : whole(value);
  });
  return `<script type="application/ld+json" ${FIRST_PAGE_MARK}>${json}</script>`;
}

/** The head's tags for messengers and search engines. With no `canonicalPath`, these are kept out. */
export function describePage(
  facts: PageFacts & { title: string },
  canonicalPath: string | undefined,
  publicUrl: string,
): string[] {
  const words = facts.description?.replace(/\s+/g, ' ').trim() || DESCRIPTION;
  const description = [...words].slice(0, MAX_DESCRIPTION).join('');
  const canonical = canonicalPath && new URL(canonicalPath, publicUrl).href;
  return [
    `<title>${escapeHtml(documentTitle(facts.title))}</title>`,
    meta('name', 'description', description),
    meta('property', 'og:type', 'website'),
    meta('property', 'og:site_name', '워케이션'),
    meta('property', 'og:title', facts.title),
    meta('property', 'og:description', description),
    meta('property', 'og:image', facts.picture && URL.parse(facts.picture, publicUrl)?.href),
    canonical
      ? `<link rel="canonical" href="${escapeHtml(canonical)}" ${FIRST_PAGE_MARK}>`
      : meta('name', 'robots', 'noindex'),
    canonical && facts.structuredData ? structuredData(facts.structuredData, publicUrl) : '',
  ];
}
