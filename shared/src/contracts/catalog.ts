import { z } from 'zod';
import { MAX_PACKAGE_PAGE_SIZE, PACKAGE_PAGE_SIZE } from '../rules/catalog';
import { availability, packageDetail, photo, rateCalendar } from './catalog/packages';
import {
  searchCount,
  searchQuery,
  searchResult,
  searchSort,
  searchSuggestions,
} from './catalog/search';
import { defineContract } from './define';
import { day, id, messageReply, pageQuery, won } from './fields';

const packageParams = z.object({ packageId: id });

export const wishlistItem = z.object({
  packageId: z.number().int(),
  packageName: z.string(),
  price: won.nullable(),
  regType: z.string(),
  region: z.string(),
  city: z.string().nullable(),
  files: z.array(photo),
});

export type WishlistItem = z.infer<typeof wishlistItem>;

export const catalogContract = defineContract({
  'GET /api/package': {
    summary: 'Published packages, by place, party, free rooms, work facts and net price',
    access: 'public',
    query: searchQuery.extend({
      ...pageQuery(PACKAGE_PAGE_SIZE, MAX_PACKAGE_PAGE_SIZE),
      sort: searchSort,
      count: searchCount,
    }),
    reply: z.object({
      content: z.array(searchResult),
      last: z.boolean(),
      /** Only with `count=true`: counting checks every package's rooms, and a page only a few. */
      totalElements: z.number().int().optional(),
    }),
  },
  'GET /api/package/suggestions': {
    summary: 'Nearby dates and regions for a search that found nothing',
    access: 'public',
    query: searchQuery,
    reply: searchSuggestions,
    rateLimit: { max: 120, windowSeconds: 60 },
  },
  'GET /api/package/{packageId}': {
    summary: 'A published package with its businesses and options',
    access: 'public',
    params: packageParams,
    reply: packageDetail,
  },
  'GET /api/package/{packageId}/availability': {
    summary: 'Free rooms for each accommodation option, from tonight on',
    access: 'public',
    params: packageParams,
    reply: availability,
  },
  'GET /api/package/{packageId}/rates': {
    summary: "Each room's price and minimum stay, and the holidays, for the six weeks from a day",
    access: 'public',
    params: packageParams,
    query: z.object({ from: day }),
    reply: rateCalendar,
  },
  'POST /api/map/failure': {
    summary: 'A browser reports that Kakao Maps failed, and that it fell back to the other map',
    access: 'public',
    rateLimit: { max: 10, windowSeconds: 600 },
    body: z.object({ part: z.enum(['script', 'geocoder']) }),
    reply: messageReply,
  },
  'GET /api/wishlist': { summary: 'My wishlist, newest first', reply: z.array(wishlistItem) },
  'POST /api/wishlist/{packageId}': {
    summary: 'Add a package to my wishlist, or remove it if it is there',
    once: true,
    params: packageParams,
    query: z.object({
      /** The outcome that is wanted, whatever the list holds now. */
      wishlist: z.enum(['true', 'false'], 'wishlist 값은 true 또는 false여야 합니다.').optional(),
    }),
    reply: z.object({ wishlist: z.boolean() }),
  },
});
