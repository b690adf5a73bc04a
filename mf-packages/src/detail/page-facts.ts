import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import type { PageFacts } from '@workation/shared/release/rendering';
import { withSurcharge } from '@workation/shared/rules/price';
import { formatPlace } from '@workation/shared/rules/regions';

/** What search engines and messengers are told. The offer is one night, with its surcharge. */
export function pageFactsOf(detail: PackageDetail): PageFacts {
  const { name, composition, previewImageUrl, minPrice, rating } = detail;
  const url = `/packages/${detail.id}`;
  const picture = previewImageUrl ?? undefined;
  return {
    title: name,
    description: [formatPlace(detail.region, detail.city), composition].filter(Boolean).join(' · '),
    picture,
    structuredData: {
      '@type': 'Product',
      ...{ name, url, description: composition, image: picture },
      ...(minPrice !== null && {
        offers: {
          '@type': 'AggregateOffer',
          priceCurrency: 'KRW',
          lowPrice: withSurcharge(minPrice, detail.regType).total,
          seller: { '@type': 'Organization', name: detail.host.name },
        },
      }),
      ...(rating && {
        aggregateRating: {
          '@type': 'AggregateRating',
          ratingValue: Number(rating.average.toFixed(1)),
          reviewCount: rating.count,
        },
      }),
    },
  };
}
