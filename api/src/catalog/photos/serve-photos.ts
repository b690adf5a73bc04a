import { PICTURE_KEY } from '@workation/shared/rules/photos';
import type { FastifyInstance } from 'fastify';
import { type Services, Refusal } from '../../platform';
import { PHOTO_WIDTHS, PREVIEW_NAME } from './photo-urls';
import { type Rendition, createRenderer } from './renditions';

const PREVIEW_WIDTH = 1200;
const BEST_FIRST = ['avif', 'webp'] as const;

function chooseRendition(key: string, name: string, accept: string): Rendition | undefined {
  if (!PICTURE_KEY.test(key)) return undefined;
  if (name === PREVIEW_NAME) return { key, width: PREVIEW_WIDTH, format: 'jpeg' };
  const width = PHOTO_WIDTHS.find((offered) => String(offered) === name);
  const format = BEST_FIRST.find((modern) => accept.includes(`image/${modern}`)) ?? 'jpeg';
  return width && { key, width, format };
}

export function servePhotos(app: FastifyInstance, { files }: Services): void {
  const render = createRenderer(files);

  app.get<{ Params: { key: string; name: string } }>(
    '/photos/:key/:name',
    async ({ params, headers }, reply) => {
      const rendition = chooseRendition(params.key, params.name, headers.accept ?? '');
      const bytes = rendition && (await render(rendition));
      if (!rendition || !bytes) throw new Refusal('COMMON-0004');
      return reply
        .type(`image/${rendition.format}`)
        .header('Cache-Control', 'public, max-age=31536000, immutable')
        .header('Cross-Origin-Resource-Policy', 'cross-origin')
        .header('Vary', 'Accept')
        .send(bytes);
    },
  );
}
