import { BENCH_PATH } from '@workation/shared/release/bench';
import { RETURN_KEY } from './setup';

/**
 * A search, a payment or a social login leaves the page, and comes back to an address without the
 * bench's query. This runs first on the site's own page, and takes such a tab back. A tab that
 * came any other way has left the bench, and forgets the login that it had there.
 */
export const RETURN_SCRIPT = `try{
const query=sessionStorage.getItem("${RETURN_KEY}"),from=document.referrer;
if(query){
const isLed=performance.getEntriesByType("navigation")[0].type==="navigate";
if(isLed&&from.startsWith(location.origin)&&!from.includes("${BENCH_PATH}")){
stop();location.replace(location.pathname+(location.search?location.search+"&":"?")+query)
}else sessionStorage.clear()
}}catch{}`;
