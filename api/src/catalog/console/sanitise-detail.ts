import sanitizeHtml from 'sanitize-html';

const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: ['p', 'br', 'h3', 'h4', 'strong', 'em', 'u', 'ul', 'ol', 'li', 'blockquote', 'a'],
  allowedAttributes: { a: ['href', 'rel', 'target'] },
  allowedSchemes: ['https', 'http', 'mailto', 'tel'],
  allowProtocolRelative: false,
  transformTags: {
    // The page keeps the two highest heading levels for itself.
    h1: 'h3',
    h2: 'h3',
    div: 'p',
    b: 'strong',
    i: 'em',
    a: sanitizeHtml.simpleTransform('a', { rel: 'noopener noreferrer nofollow', target: '_blank' }),
  },
  exclusiveFilter: ({ tag, text }) => tag !== 'br' && !text.trim(),
};

/** Keeps the allow-listed markup of a business's detail and the text of everything else. */
export function sanitiseDetail(html: string): string {
  // Browsers put lists inside paragraphs. A second parse closes those, and drops them as empty.
  return sanitizeHtml(sanitizeHtml(html, ALLOWED), ALLOWED);
}
